import { Puzzle } from "killer-sudoku-wasm";
import { Puzzle as LeanPuzzle } from "killer-sudoku-wasm/solve";

export const countHere = () => new LeanPuzzle(2, 2).count();
export const countInWorker = () => new Puzzle(2, 2).inWorker().count();
