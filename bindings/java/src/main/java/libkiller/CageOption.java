// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** Exceptions to the rules of a cage. */
public enum CageOption implements Coded {
    /** A flag for a cage in which a digit may repeat, where no other rule forbids it. */
    REPEATS(1),
    /** A flag for a cage that may share cells. Two cages may overlap if either has it. */
    OVERLAPS(2);

    private final int code;

    CageOption(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
