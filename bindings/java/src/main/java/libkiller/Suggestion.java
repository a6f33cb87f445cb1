package libkiller;

import java.util.List;

/**
 * A change that makes a draft unique.
 *
 * @param text what to say, in the puzzle's language
 * @param cells the cells of the clues that change
 * @param puzzle the changed draft, which has no limits and is yours to close
 */
public record Suggestion(String text, List<Integer> cells, Puzzle puzzle) {}
