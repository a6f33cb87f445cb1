package libkiller;

/** How far a hint goes. */
public enum HintMode implements Coded {
    /** One step, which may only remove candidates. For an app that keeps pencil marks. */
    STEP(0),
    /** The next step that places a digit, after those that it needs. */
    PLACEMENT(1),
    /** Every step to the solution. */
    PATH(2),
    /** The solution in few words, for a forum. */
    WALKTHROUGH(4);

    private final int code;

    HintMode(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
