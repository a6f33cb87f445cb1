package libkiller;

import java.util.List;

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
 */
public record Step(
        Technique technique,
        String text,
        List<Integer> cells,
        List<Integer> cages,
        List<House> houses,
        List<CellDigit> placements,
        List<CellDigit> eliminations) {
    /** {@return the text as sentences and data, or none if the library did not make this} */
    public List<Message> messages() {
        return ExplainedCages.messages(cages);
    }

    /** {@return the cells to highlight, or none if the library did not make this} */
    public List<CellRole> roles() {
        return ExplainedCages.roles(cages);
    }
}
