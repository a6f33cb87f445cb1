package libkiller;

import java.util.List;

/**
 * Some of a puzzle's cages, givens and rules.
 *
 * @param cages the indices of the cages
 * @param givens the cells of the givens
 * @param rules the indices of the rules
 */
public record Clues(List<Integer> cages, List<Integer> givens, List<Integer> rules) {}
