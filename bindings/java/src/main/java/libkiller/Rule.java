package libkiller;

import java.util.List;

/**
 * A rule beyond cages, givens, boxes and diagonals.
 *
 * @param kind what it says, and what cells and value it takes
 * @param cells empty for a rule that holds all over the grid
 * @param value its number, or {@link #NO_VALUE}
 */
public record Rule(RuleKind kind, List<Integer> cells, int value) {
    /** The value of a rule that has none. */
    public static final int NO_VALUE = Native.KILLER_NO_VALUE;

    /** Copies the cells. */
    public Rule {
        cells = List.copyOf(cells);
    }

    /** {@return a rule with no value} */
    public static Rule of(RuleKind kind, int... cells) {
        return new Rule(kind, Convert.integers(cells), NO_VALUE);
    }

    /** {@return the same rule with this value} */
    public Rule withValue(int value) {
        return new Rule(kind, cells, value);
    }
}
