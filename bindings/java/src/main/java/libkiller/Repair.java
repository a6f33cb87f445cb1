package libkiller;

import java.util.List;

/**
 * How a draft stands, and small changes that make it unique.
 *
 * @param status OK if it needs no repair, or else NO_SOLUTION or MULTIPLE_SOLUTIONS
 * @param text what to say, in the puzzle's language
 * @param cells the cells in doubt: with several solutions, those in which they were found to differ
 * @param suggestions up to five, the best first
 */
public record Repair(Status status, String text, List<Integer> cells, List<Suggestion> suggestions) {}
