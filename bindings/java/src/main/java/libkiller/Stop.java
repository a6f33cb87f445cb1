// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** The limit that ended a call. */
public enum Stop implements Coded {
    /** The guess budget was spent. */
    GUESS_BUDGET(1),
    /** The time limit had passed. */
    TIME_LIMIT(2),
    /** The call was cancelled. */
    CANCELLED(3),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    Stop(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static Stop of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
