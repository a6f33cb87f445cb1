package libkiller;

/**
 * A cell to highlight for a step.
 *
 * @param cell the cell
 * @param role the part that it plays
 */
public record CellRole(int cell, Role role) {}
