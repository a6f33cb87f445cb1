package libkiller;

/**
 * A digit in a cell.
 *
 * @param cell the cell
 * @param digit the digit
 */
public record CellDigit(int cell, int digit) {}
