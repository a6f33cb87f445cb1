import { codeOf, flagsOf, int32, nameOf, namesOf } from "./convert.js";
import * as Enum from "./enums.g.js";
import type { Kind, Output } from "./handle.js";
import { type ArrayType, readArray, readValue, type Span } from "./memory.js";
import { native } from "./module.js";
import * as C from "./native.g.js";
import { KillerError, type Result, valueOrThrow } from "./results.js";
import { own, Searcher } from "./searcher.js";
import type { Cage, Grid, Rule } from "./values.js";

const KIND: Kind = {
  name: "puzzle",
  free: (handle) => native.killer_free(handle),
  errorMessage: (handle) => native.killer_error_message(handle),
  setGuessBudget: (handle, guesses) => native.killer_set_guess_budget(handle, guesses),
  setTimeLimit: (handle, time) => native.killer_set_time_limit(handle, time),
  countSolutions: (handle, most, count) => native.killer_count_solutions(handle, most, count),
  rewind: (handle) => native.killer_rewind(handle),
  lastGuesses: (handle) => native.killer_last_guesses(handle),
  lastMicroseconds: (handle) => native.killer_last_microseconds(handle),
  lastStop: (handle) => native.killer_last_stop(handle),
};

/** @internal Only the package can make a puzzle of a handle. */
export class Adopted {
  constructor(readonly handle: number) {}
}

function newHandle(boxRows?: number, boxColumns?: number): number {
  if (boxRows === undefined && boxColumns === undefined) return native.killer_new();
  const rows = int32(boxRows as number, "a box's rows");
  const handle = native.killer_new_sized(rows, int32(boxColumns as number, "a box's columns"));
  if (handle) return handle;
  throw new KillerError("bad_argument", `no grid has boxes of ${boxRows} by ${boxColumns}`);
}

/** @internal Calls a function that writes a value for each cell. */
export function perCell(
  puzzle: Rules,
  type: ArrayType,
  write: (handle: number, ...values: Span) => number,
): Result<number[]> {
  return puzzle[own].call((handle, frame) => {
    const values: Span = [frame.room(type, puzzle.side ** 2), puzzle.side ** 2];
    return puzzle[own].result(write(handle, ...values), () => readArray(type, ...values));
  });
}

/** The part of a puzzle that states its rules and reads them back. */
export abstract class Rules extends Searcher {
  /** Makes an empty 9x9. */
  constructor();
  /** Makes an empty grid whose side, 4 to 16, is the product. 1 row means no boxes. */
  constructor(boxRows: number, boxColumns: number);
  /** @internal */
  constructor(adopted: Adopted);
  constructor(first?: number | Adopted, boxColumns?: number) {
    super(KIND, first instanceof Adopted ? first.handle : newHandle(first, boxColumns));
  }

  /** The number of rows, of columns and of digits. */
  get side(): number {
    return native.killer_get_side(this[own].pointer);
  }

  /** Adds a cage whose digits differ and total the sum, or that has no sum with null. */
  addCage(sum: number | null, cells: ArrayLike<number>, options: Enum.CageOptions = []): void {
    const total = sum === null ? C.NO_SUM : int32(sum, "the sum");
    const flags = flagsOf(Enum.cageOptionsCodes, options, "a cage's options");
    this[own].call((handle, frame) => {
      const listed = frame.array(Int32Array, cells, "cells");
      this[own].expect(native.killer_add_cage_with(handle, ...listed, total, flags));
    });
  }

  /** Removes a cage, and the signs beside it. The later cages and rules move down. */
  removeCage(cage: number): void {
    this[own].expect(native.killer_remove_cage(this[own].pointer, int32(cage, "the cage")));
  }

  /** Adds a rule with the cells and value that its kind takes. A sign needs its two cages first. */
  addRule(kind: Enum.RuleKind, cells: ArrayLike<number> = [], value: number | null = null): void {
    const code = codeOf(Enum.ruleKindCodes, kind, "a rule's kind");
    const stated = value === null ? C.NO_VALUE : int32(value, "a rule's value");
    this[own].call((handle, frame) => {
      const listed = frame.array(Int32Array, cells, "cells");
      this[own].expect(native.killer_add_rule(handle, code, ...listed, stated));
    });
  }

  /** Removes a rule. The later ones move down by one. */
  removeRule(rule: number): void {
    this[own].expect(native.killer_remove_rule(this[own].pointer, int32(rule, "the rule")));
  }

  /** Sets a given, or clears it with a digit of 0. */
  setCell(cell: number, digit: number): void {
    const given = [int32(cell, "the cell"), int32(digit, "the digit")] as const;
    this[own].expect(native.killer_set_cell(this[own].pointer, ...given));
  }

  /** Replaces the boxes with irregular regions, given as a number for each cell. */
  setRegions(regions: ArrayLike<number>): void {
    this[own].call((handle, frame) =>
      this[own].expect(
        native.killer_set_regions(handle, ...frame.array(Int32Array, regions, "regions")),
      ),
    );
  }

  /** Chooses the diagonals that hold every digit once. */
  setDiagonals(diagonals: Enum.Diagonals): void {
    const flags = flagsOf(Enum.diagonalsCodes, diagonals, "the diagonals");
    this[own].expect(native.killer_set_diagonals(this[own].pointer, flags));
  }

  /** In the order in which they were added. */
  cages(): Cage[] {
    const length = native.killer_get_cage_count(this[own].pointer);
    return Array.from({ length }, (_, cage) => this.#cage(cage));
  }

  /** In the order in which they were added. */
  rules(): Rule[] {
    const length = native.killer_get_rule_count(this[own].pointer);
    return Array.from({ length }, (_, rule) => this.#rule(rule));
  }

  givens(): Grid {
    return valueOrThrow(perCell(this, Uint8Array, native.killer_get_givens));
  }

  /** The number of each cell's box or region, or -1 if there are no boxes. */
  regions(): number[] {
    return valueOrThrow(perCell(this, Int32Array, native.killer_get_regions));
  }

  diagonals(): Enum.Diagonals {
    return namesOf(Enum.diagonalsCodes, native.killer_get_diagonals(this[own].pointer));
  }

  #cage(cage: number): Cage {
    return this[own].call((handle, frame) => {
      const [sum, flags] = [frame.room(Int32Array), frame.room(Uint32Array)];
      const write = (...output: Output) =>
        native.killer_get_cage(handle, cage, ...output, sum, flags);
      const cells = valueOrThrow(this[own].list(Int32Array, write, this.side));
      const options = namesOf(Enum.cageOptionsCodes, readValue(Uint32Array, flags));
      return { sum: readValue(Int32Array, sum) || null, cells, options };
    });
  }

  #rule(rule: number): Rule {
    return this[own].call((handle, frame) => {
      const [code, value] = [frame.room(Int32Array), frame.room(Int32Array)];
      const write = (...output: Output) =>
        native.killer_get_rule(handle, rule, code, ...output, value);
      const cells = valueOrThrow(this[own].list(Int32Array, write, this.side));
      const kind = nameOf(Enum.ruleKindCodes, readValue(Int32Array, code));
      return { kind, cells, value: readValue(Int32Array, value) || null };
    });
  }
}
