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
