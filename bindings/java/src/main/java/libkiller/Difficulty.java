// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** How hard a puzzle is for a person. */
public enum Difficulty implements Coded {
    /** Singles, cage sums and the plain rule of 45, with many ways forward. */
    EASY(1),
    /** Needs pencil marks and the commoner patterns. */
    MEDIUM(2),
    /** Needs virtual cages or cages played against each other, or has few ways forward. */
    HARD(3),
    /** Needs the hardest techniques, or many hard steps, but no trial. */
    EXPERT(4),
    /** Needs a trial. No other difficulty does. */
    EXTREME(5),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    Difficulty(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    /** {@return the name that the library and its JSON use} */
    public String label() {
        return Codes.label(this);
    }

    static Difficulty of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
