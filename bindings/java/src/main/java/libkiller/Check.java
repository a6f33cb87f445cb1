package libkiller;

import java.util.List;

/**
 * How a player's entries stand against the rules.
 *
 * @param finished whether the grid is full and breaks no rule
 * @param violations the broken rules
 */
public record Check(boolean finished, List<Violation> violations) {}
