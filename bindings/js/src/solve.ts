// All that the entry `killer-sudoku-wasm/solve` exports. It is compiled into a folder of its own, so
// a program may use both entries, and each has its own module.

/// <reference lib="esnext.disposable" preserve="true" />

import { Solvable } from "./solving.js";

export type { CageOptions, Diagonals, RuleKind, Status, Stop } from "./enums.g.js";
export type { Cost } from "./handle.js";
export { KillerError, type Result } from "./results.js";
export type { Cage, Estimate, Grid, Rule } from "./values.js";

/** A grid's rules, and the limits of its searches. A cell is row * side + column, from 0. */
export class Puzzle extends Solvable {}
