// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** The shape of a house. */
public enum HouseKind implements Coded {
    /** A row. */
    ROW(0),
    /** A column. */
    COLUMN(100),
    /** A box or region. */
    BOX(200),
    /** The diagonal from the top left. */
    MAIN_DIAGONAL(300),
    /** The diagonal from the bottom left. */
    ANTI_DIAGONAL(301),
    /**
     * A house that a rule states, or a window of windoku. They are numbered in the order of the
     * rules, and the windows in reading order.
     */
    EXTRA(400),
    /** The cells at one place of each box, numbered in reading order. */
    DISJOINT_GROUP(500),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    HouseKind(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static HouseKind of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
