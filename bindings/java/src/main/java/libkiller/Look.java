// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** Changes to the look of an SVG picture. */
public enum Look implements Coded {
    /** Every line and digit is pure black, and tints are grey, for printing with one ink. */
    BLACK(1),
    /** Cages are shaded, so that those which touch differ. */
    TINTED(2);

    private final int code;

    Look(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
