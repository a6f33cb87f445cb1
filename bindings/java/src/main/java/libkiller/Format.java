// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** A form in which a puzzle can be written. */
public enum Format implements Coded {
    /** This library's JSON, on one line. It holds everything. */
    JSON(0),
    /** The plain form, one cage a line, as in "15: r1c3 r1c4 r1c5". It holds everything. */
    TEXT(1),
    /** The "3x3::k:" line of the killer forums. */
    FORUM_3X3K(2),
    /** The constraint text of the Interactive Sudoku Solver. */
    ISS(3),
    /** A link that opens in f-puzzles. */
    FPUZZLES(4),
    /** A link that opens in SudokuPad. */
    SUDOKUPAD(5);

    private final int code;

    Format(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
