package libkiller;

import java.util.List;

/**
 * A rule that a player's entries break.
 *
 * @param kind the rule
 * @param text what to say, in the puzzle's language
 * @param cells the cells concerned
 * @param cages the cages concerned
 * @param houses the houses concerned
 * @param messages the text as sentences and data
 * @param rules the rules concerned, as indices into {@link Puzzle#rules}
 */
public record Violation(
        ViolationKind kind,
        String text,
        List<Integer> cells,
        List<Integer> cages,
        List<House> houses,
        List<Message> messages,
        List<Integer> rules) {}
