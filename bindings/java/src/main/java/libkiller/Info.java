// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** A field of a puzzle's description. */
public enum Info implements Coded {
    /** The puzzle's name in a collection. */
    ID(0),
    /** The puzzle's title. */
    TITLE(1),
    /** Who set the puzzle. */
    AUTHOR(2),
    /**
     * The solution that came with the puzzle: a character per cell, with "A" to "G" for 10 to 16
     * and "." for none. Generating sets it, so clear it before writing a puzzle for a player.
     */
    SOLUTION(3),
    /** Anything else, as a JSON object. */
    META(4),
    /**
     * A name for the puzzle's rules, such as "3f9a-0c12-77be-d410", which cannot be set. Copies
     * that are turned or mirrored, or have their digits complemented or their cages in another
     * order, share it. It is the same in every release.
     */
    FINGERPRINT(5);

    private final int code;

    Info(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
