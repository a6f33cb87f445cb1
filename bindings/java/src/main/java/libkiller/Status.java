// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** What a call came to. */
public enum Status implements Coded {
    /** The call did what was asked. */
    OK(0),
    /** It is proven that there is no solution, or no further one. */
    NO_SOLUTION(1),
    /** There is more than one solution, where the call asked for exactly one. */
    MULTIPLE_SOLUTIONS(2),
    /** The guess budget, time limit or cancel token ended the call before the answer was known. */
    STOPPED(3),
    /** An argument is NULL, out of range or of the wrong length. */
    BAD_ARGUMENT(-1),
    /** A cage is malformed, or its cells cannot make its sum. */
    BAD_CAGE(-2),
    /** An output buffer is too small. */
    SMALL_BUFFER(-3),
    /** Text is not a puzzle in any known format. */
    BAD_TEXT(-4),
    /** A puzzle has a rule that this library, or the format asked for, cannot hold. */
    UNSUPPORTED(-5),
    /** Memory was refused. The handle stays usable. */
    NO_MEMORY(-6),
    /** A bug in the library. The message describes it; please report it. */
    INTERNAL(-7),
    /** The generator gave up on settings that it could not meet. */
    UNATTAINABLE(-8),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    Status(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static Status of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
