import { seedOf, uint64 } from "./convert.js";
import { type ArrayType, readArray, readValue, type Span } from "./memory.js";
import { native } from "./module.js";
import { type Result, valueOrThrow } from "./results.js";
import { perCell, Rules } from "./rules.js";
import { own } from "./searcher.js";
import type * as Value from "./values.js";

export type Seed = number | bigint;

/** @internal Calls a function that searches, and writes a value for each cell. */
export function searchCells(
  puzzle: Rules,
  type: ArrayType,
  find: (handle: number, ...to: Span) => number,
): Result<number[]> {
  return puzzle[own].search(() => perCell(puzzle, type, find));
}

/** The part of a puzzle that solves it and counts its solutions. */
export abstract class Solvable extends Rules {
  /** Finds a solution, without asking whether there are others. */
  solve(): Result<Value.Grid> {
    return searchCells(this, Uint8Array, native.killer_solve);
  }

  /** Finds the solution, and has a value only if there is exactly one. */
  solveUnique(): Result<Value.Grid> {
    return searchCells(this, Uint8Array, native.killer_solve_unique);
  }

  /** As `solveUnique`, but throws if there is no solution, or several. */
  onlySolution(): Value.Grid {
    return valueOrThrow(this.solveUnique());
  }

  /** Lists no solution, the only one, or two of several, to show where they differ. */
  solveTwice(): Value.Grid[] {
    return this[own].search((handle, frame) => {
      const length = this.side ** 2;
      const grids = [frame.room(Uint8Array, length), frame.room(Uint8Array, length)];
      const code = native.killer_solve_twice(handle, grids[0], grids[1], length);
      const found = { no_solution: 0, ok: 1, multiple_solutions: 2 };
      const { status } = this[own].result(code, () => undefined);
      return grids.slice(0, found[status]).map((grid) => readArray(Uint8Array, grid, length));
    });
  }

  /** Estimates the number of solutions from about so many random paths of the search. */
  estimate(samples = 1000, seed?: Seed): Value.Estimate {
    const sampling = [uint64(samples, "the samples"), seedOf(seed)] as const;
    return this[own].search((handle, frame) => {
      const [count, error] = [frame.room(Float64Array), frame.room(Float64Array)];
      this[own].expect(native.killer_estimate_solutions(handle, ...sampling, count, error));
      return {
        count: readValue(Float64Array, count),
        standardError: readValue(Float64Array, error),
      };
    });
  }

  /** Gives the next solution, or undefined when each has come once. A change starts again. */
  nextSolution(): Value.Grid | undefined {
    return searchCells(this, Uint8Array, native.killer_next_solution).value;
  }
}
