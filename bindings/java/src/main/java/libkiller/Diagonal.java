// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** Diagonals that hold every digit once. */
public enum Diagonal implements Coded {
    /** A flag for the diagonal from the top left. */
    MAIN(1),
    /** A flag for the diagonal from the bottom left. */
    ANTI(2);

    private final int code;

    Diagonal(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
