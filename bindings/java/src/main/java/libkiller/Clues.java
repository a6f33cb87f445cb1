package libkiller;

import java.util.List;

/**
 * Some of a puzzle's cages and givens.
 *
 * @param cages the indices of the cages
 * @param givens the cells of the givens
 */
public record Clues(List<Integer> cages, List<Integer> givens) {}
