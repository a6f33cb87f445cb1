package libkiller;

/**
 * A place in the grid, measured in cells from its top left corner.
 *
 * @param x the distance to the right
 * @param y the distance down
 */
public record Corner(double x, double y) {}
