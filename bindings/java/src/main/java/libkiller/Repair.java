package libkiller;

import java.util.List;

/**
 * How a draft stands, and small changes that make it unique.
 *
 * @param status OK if it needs no repair, or else NO_SOLUTION or MULTIPLE_SOLUTIONS
 * @param text an English sentence
 * @param cells the cells in doubt: with several solutions, all in which they differ
 * @param suggestions up to five, the best first
 */
public record Repair(Status status, String text, List<Integer> cells, List<Suggestion> suggestions) {}
