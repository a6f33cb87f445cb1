// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** Whether a conflict needs all of its clues. */
public enum ConflictKind implements Coded {
    /** A conflict that needs every one of its clues: without any one, the rest can hold. */
    MINIMAL(1),
    /** A conflict that might have shrunk further, had the work not been cut short. */
    NOT_MINIMAL(2),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    ConflictKind(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static ConflictKind of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
