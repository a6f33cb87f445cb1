package libkiller;

/** A field that describes a puzzle and never affects an answer. */
public enum Info implements Coded {
    /** The puzzle's name in a collection. */
    ID(0),
    /** The puzzle's title. */
    TITLE(1),
    /** Who set the puzzle. */
    AUTHOR(2),
    /** The solution that came with the puzzle, a character per cell. Clear it before writing for a player. */
    SOLUTION(3),
    /** Anything else, as a JSON object. */
    META(4);

    private final int code;

    Info(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
