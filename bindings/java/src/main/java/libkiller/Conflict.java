package libkiller;

import java.util.List;

/**
 * Cages and givens that cannot hold together.
 *
 * @param kind whether every one is needed
 * @param text what to say, in the puzzle's language
 * @param cages the cages concerned
 * @param givens the cells of the givens concerned
 * @param messages the text as sentences and data
 */
public record Conflict(
        ConflictKind kind, String text, List<Integer> cages, List<Integer> givens, List<Message> messages) {}
