// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** What a reader saw and did not use as a rule. */
public enum NoteKind implements Coded {
    /** Why the text could not be read. */
    ERROR(1),
    /** The title, which may name a variant. */
    TITLE(2),
    /** Rules in words. */
    RULES(3),
    /** Other text around the puzzle or in it. */
    TEXT(4),
    /** Lines, shapes, colours or cages that are only drawn. */
    DRAWING(5),
    /** Digits that are not marked as given, such as a player's. */
    ENTRIES(6),
    /** A solution that breaks the rules as they were read. */
    SOLUTION(7),
    /** How the text was understood, where it could be read in more than one way. */
    LAYOUT(8),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    NoteKind(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static NoteKind of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
