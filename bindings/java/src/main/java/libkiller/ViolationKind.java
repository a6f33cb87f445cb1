// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** The rule that a player's entries break. */
public enum ViolationKind implements Coded {
    /** A digit stands more than once in a house. */
    REPEAT_IN_HOUSE(1),
    /** A digit stands more than once in a cage that allows no repeats. */
    REPEAT_IN_CAGE(2),
    /** A cage's digits total more than its sum. */
    SUM_EXCEEDED(3),
    /** A full cage totals less than its sum. */
    SUM_MISSED(4),
    /** No digits in a cage's empty cells could make up its sum. */
    SUM_OUT_OF_REACH(5),
    /** An entry differs from the given in its cell. */
    GIVEN_CHANGED(6),
    /**
     * No digits in the empty cells could keep a rule of the puzzle's list. A repeat in a house that
     * such a rule adds is a repeat in a house.
     */
    RULE_BROKEN(7),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    ViolationKind(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static ViolationKind of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
