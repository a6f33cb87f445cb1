package libkiller;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One deduction, or one mistake in a player's position.
 *
 * @param technique the reasoning
 * @param text what to say, in the puzzle's language
 * @param cells the cells concerned
 * @param cages the cages concerned
 * @param houses the houses concerned
 * @param placements the digits that it places
 * @param eliminations the digits that it rules out
 * @param roles the cells to highlight
 * @param messages the text as sentences and data
 * @param rules the rules concerned, as indices into {@link Puzzle#rules}
 * @param erasures for a mistake, those of its cells whose entry or pencil marks are wrong
 */
public record Step(
        Technique technique,
        String text,
        List<Integer> cells,
        List<Integer> cages,
        List<House> houses,
        List<CellDigit> placements,
        List<CellDigit> eliminations,
        List<CellRole> roles,
        List<Message> messages,
        List<Integer> rules,
        List<Integer> erasures) {
    /** As the library takes them to apply the step. */
    int[] changes() {
        var changes = IntStream.builder();
        erasures.forEach(cell -> changes.add(cell).add(0));
        eliminations.forEach(lost -> changes.add(lost.cell()).add(-lost.digit()));
        placements.forEach(placed -> changes.add(placed.cell()).add(placed.digit()));
        return changes.build().toArray();
    }
}
