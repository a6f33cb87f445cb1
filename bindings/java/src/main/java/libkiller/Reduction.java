package libkiller;

/**
 * What {@link Puzzle#reduce} found. Cages and rules have their indices from before.
 *
 * @param removed the clues that went
 * @param redundant the clues without any one of which the puzzle was still unique
 */
public record Reduction(Clues removed, Clues redundant) {}
