// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/** What a rule says of its cells. */
public enum RuleKind implements Coded {
    /** A sign between two neighbours: the first one's cage totals more than the second one's. */
    CAGE_GREATER(1),
    /** A sign between two neighbours: their cages total the same. */
    CAGE_EQUAL(2),
    /** As many cells as the side hold every digit once. */
    HOUSE(3),
    /**
     * No cells: the box-shaped windows that stand one cell in from the edge, and one cell apart,
     * are houses. It needs rectangular boxes.
     */
    WINDOKU(4),
    /** No cells: those at the same place in each box are a house. It needs rectangular boxes. */
    DISJOINT_GROUPS(5),
    /** No cells: any two that are a chess knight's move apart differ. */
    ANTI_KNIGHT(6),
    /** No cells: any two that are a chess king's move apart differ. */
    ANTI_KING(7),
    /** One cell is odd. */
    ODD(8),
    /** One cell is even. */
    EVEN(9),
    /** The digits on a line rise from its first cell, the bulb. */
    THERMOMETER(10),
    /** The first of two neighbours is greater than the second. */
    GREATER_THAN(11),
    /** One cell is less than each neighbour that is not a minimum too. */
    MINIMUM(12),
    /** One cell is greater than each neighbour that is not a maximum too. */
    MAXIMUM(13),
    /** Two neighbours differ by the value, or by 1 if there is none. */
    WHITE_DOT(14),
    /** One of two neighbours is the other times the value, or twice the other if there is none. */
    BLACK_DOT(15),
    /** Two neighbours total 10. */
    X(16),
    /** Two neighbours total 5. */
    V(17),
    /**
     * Cells that follow each other on a line differ by at least the value. If there is none, that
     * is half the side, rounded up.
     */
    WHISPER(18),
    /** A line reads the same from both ends. */
    PALINDROME(19),
    /** No cells: neighbours never differ by 1. */
    NON_CONSECUTIVE(20),
    /** No cells: neighbours with no dot of either colour between them never differ by 1. */
    ALL_WHITE_DOTS(21),
    /**
     * No cells: of neighbours with no dot of either colour between them, neither is twice the
     * other.
     */
    ALL_BLACK_DOTS(22),
    /** No cells: neighbours with no X or V between them total neither 10 nor 5. */
    ALL_XV(23),
    /**
     * A whole diagonal totals the value, and may repeat digits. The clue stands by the first cell.
     */
    LITTLE_KILLER(24),
    /**
     * The first cell of a line, the circle, is the total of the others, which may repeat digits.
     */
    ARROW(25),
    /** A line holds a run of different, consecutive digits in any order. */
    RENBAN(26),
    /**
     * The cells total the value, each counted as often as it is listed, and may repeat digits. At
     * least one is listed twice.
     */
    WEIGHTED_SUM(27),
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE);

    private final int code;

    RuleKind(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    static RuleKind of(int code) {
        return Codes.find(values(), code, UNKNOWN);
    }
}
