// Package killer solves, explains, grades and generates Killer Sudoku through libkiller, which it
// finds with pkg-config.
//
// A cell is row*side + column, from 0. Digits run from 1 to the side. Cages count from 0, in the
// order they were added. Messages are for people and count from 1: cell 0 is "r1c1".
//
// That a puzzle has no solution, or several, is a [Result]. Bad input, and a search that was
// stopped, give an [*Error] with the library's message. [Puzzle.OnlySolution] alone gives an error
// for any puzzle that does not have exactly one solution.
package killer
