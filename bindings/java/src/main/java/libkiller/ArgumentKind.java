// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** What the values of a message's argument are. */
public enum ArgumentKind implements Coded {
    /** The values are cells. */
    CELLS(1),
    /** The values are cages. */
    CAGES(2),
    /**
     * The values are houses: row i is i, column i is 100 + i, box i is 200 + i, the diagonals are
     * 300 and 301, extra house i is 400 + i, and disjoint group i is 500 + i.
     */
    HOUSES(3),
    /** The values are digits. */
    DIGITS(4),
    /** The values are sums or differences. */
    TOTALS(5),
    /** The values are the digits of each combination, with a 0 after each. */
    COMBINATIONS(6),
    /** The values are a cell, then its digit, for each. */
    PLACEMENTS(7),
    /** The value is the number of a technique. */
    TECHNIQUE(8),
    /** The values are rules, by index. */
    RULES(9),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    ArgumentKind(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static ArgumentKind of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
