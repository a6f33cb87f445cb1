package libkiller;

import java.util.List;
import java.util.Set;

/**
 * A group of cells whose digits differ and make a sum.
 *
 * @param sum the total, or {@link #NO_SUM}
 * @param cells come back in reading order; the sum is printed in the first
 * @param options the exceptions to its rules
 */
public record Cage(int sum, List<Integer> cells, Set<CageOption> options) {
    /** The sum of a cage that has none. */
    public static final int NO_SUM = Native.KILLER_NO_SUM;

    /** Copies the collections. */
    public Cage {
        cells = List.copyOf(cells);
        options = Set.copyOf(options);
    }

    /** {@return a cage with no options} */
    public static Cage of(int sum, int... cells) {
        return new Cage(sum, Convert.integers(cells), Set.of());
    }
}
