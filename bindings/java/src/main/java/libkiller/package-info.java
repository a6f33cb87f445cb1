/**
 * Solves, explains, grades and generates Killer Sudoku. Start at {@link libkiller.Puzzle}.
 *
 * <p>A cell is row * side + column, from 0. A grid has a digit per cell, with 0 for an empty one.
 * Cages count from 0. Messages are for people and count from 1: cell 0 is "r1c1".
 */
package libkiller;
