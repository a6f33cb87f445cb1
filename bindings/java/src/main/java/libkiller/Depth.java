// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** How much a message gives away. */
public enum Depth implements Coded {
    /** Where to look, and with what technique. It gives nothing away. */
    NUDGE(1),
    /** The reasoning, up to its conclusion. */
    REASON(2),
    /** The conclusion, or what is wrong. */
    ANSWER(3),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    Depth(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static Depth of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
