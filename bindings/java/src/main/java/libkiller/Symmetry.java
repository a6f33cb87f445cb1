// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** The symmetry of the cages' outlines. */
public enum Symmetry implements Coded {
    /** No symmetry is asked for. */
    NONE(0),
    /** The outlines are the same after a turn of 180 degrees. */
    HALF_TURN(1),
    /** The outlines are the same after a turn of 90 degrees. */
    QUARTER_TURN(2),
    /** The outlines are the same when left and right change places. */
    MIRROR(3),
    /** The outlines are the same when top and bottom change places. */
    MIRROR_TOP_BOTTOM(4),
    /** The outlines are the same when mirrored in the diagonal from the top left. */
    MIRROR_DIAGONAL(5),
    /** The outlines are the same when mirrored in the diagonal from the bottom left. */
    MIRROR_ANTI_DIAGONAL(6);

    private final int code;

    Symmetry(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
