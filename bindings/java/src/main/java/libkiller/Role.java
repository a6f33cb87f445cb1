// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** The part that a cell plays in a step. */
public enum Role implements Coded {
    /** The step fills the cell or takes candidates from it, or it is mistaken. */
    TARGET(1),
    /** An empty cell that the reason is about. */
    PREMISE(2),
    /**
     * A filled cell whose digit the reason counts, or that rules out a candidate that it speaks of.
     */
    WITNESS(3),
    /** Any other cell of the cages, rules and houses that are used. */
    AREA(4),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    Role(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static Role of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
