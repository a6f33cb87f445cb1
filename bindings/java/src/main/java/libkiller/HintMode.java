// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** How far a hint goes. */
public enum HintMode implements Coded {
    /**
     * One step toward a placement, which may only remove candidates. For an app that keeps pencil
     * marks.
     */
    STEP(0),
    /**
     * The shortest explanation of any digit: a step that places it, after those that it needs. Past
     * 600 words, or the time limit, it is a KILLER_TECHNIQUE_SEARCH that gives only the digit.
     */
    PLACEMENT(1),
    /**
     * Every step to the solution, always the easiest next. This is the path that a grade measures.
     */
    PATH(2),
    /**
     * The solution in few words, for a forum: only steps that are used, each under the name of its
     * technique, with each sum derived once and each run of singles as one step.
     */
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
