import { checkKeys, codeOf, flagsOf, int32, namesOf, pairs } from "./convert.js";
import * as Enum from "./enums.g.js";
import type { Kind, Output } from "./handle.js";
import { type ArrayType, type Frame, NONE, readArray, readValue, type Span } from "./memory.js";
import { native } from "./module.js";
import * as C from "./native.g.js";
import { type Result, valueOrThrow } from "./results.js";
import { own, Searcher } from "./searcher.js";
import type { Cage, Corner, Grid } from "./values.js";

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

const anyGrid = (frame: Frame, grid?: ArrayLike<number>): Span =>
  grid ? frame.array(Uint8Array, grid, "grid") : NONE;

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

/** The part of a puzzle that needs no search: stating its rules, reading them back and drawing. */
export abstract class Rules extends Searcher {
  /** @internal */
  protected constructor(handle: number) {
    super(KIND, handle);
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

  /** Removes a cage. The later ones move down by one. */
  removeCage(cage: number): void {
    this[own].expect(native.killer_remove_cage(this[own].pointer, int32(cage, "the cage")));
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

  /** Gives the puzzle as text. This throws if the format cannot hold one of its rules. */
  write(format: Enum.Format): string {
    const code = codeOf(Enum.formatCodes, format, "the format");
    return this[own].text((...output) => native.killer_write(this[own].pointer, code, ...output));
  }

  /** Gives a field of the puzzle's description, or "" if it has none. */
  info(field: Enum.Info): string {
    const code = codeOf(Enum.infoCodes, field, "the field");
    return this[own].text((...output) =>
      native.killer_get_info(this[own].pointer, code, ...output),
    );
  }

  /** Sets a field of the puzzle's description, or clears it with "". */
  setInfo(field: Enum.Info, text: string): void {
    const code = codeOf(Enum.infoCodes, field, "the field");
    this[own].call((handle, frame) =>
      this[own].expect(native.killer_set_info(handle, code, ...frame.text(text, `the ${field}`))),
    );
  }

  /** Draws the puzzle, and any grid of further digits, such as the solution. */
  render(picture: Enum.Picture, grid?: ArrayLike<number>): string {
    const code = codeOf(Enum.pictureCodes, picture, "the picture");
    return this[own].call((handle, frame) => {
      const digits = anyGrid(frame, grid);
      return this[own].text((...output) =>
        native.killer_render(handle, code, ...digits, ...output),
      );
    });
  }

  /** Draws the puzzle as SVG, with any line to go under it and any grid of further digits. */
  renderSvg(
    options: { look?: Enum.Look; caption?: string; grid?: ArrayLike<number> } = {},
  ): string {
    checkKeys(options, ["look", "caption", "grid"], "the options");
    const look = flagsOf(Enum.lookCodes, options.look ?? [], "the look");
    return this[own].call((handle, frame) => {
      const caption = frame.text(options.caption ?? "", "the caption");
      const digits = anyGrid(frame, options.grid);
      return this[own].text((...output) =>
        native.killer_render_svg(handle, look, ...caption, ...digits, ...output),
      );
    });
  }

  /** Gives a colour number for each cage, such that cages which touch differ. */
  cageColors(): number[] {
    const write = (...output: Output) =>
      native.killer_get_cage_colors(this[own].pointer, ...output);
    return valueOrThrow(this[own].list(Int32Array, write));
  }

  /**
   * Lists the loops that run inside the edge of a cage, one for each part and each hole. The inset
   * is from 0 to below 0.5 cells. A loop has the cage on its right, and its last corner joins its first.
   */
  cageOutline(cage: number, inset: number): Corner[][] {
    const write = (...output: Output) =>
      native.killer_get_cage_outline(this[own].pointer, int32(cage, "the cage"), inset, ...output);
    const loops: Corner[][] = [[]];
    for (const corner of pairs(valueOrThrow(this[own].list(Float64Array, write)), (x, y) => ({
      x,
      y,
    }))) {
      const loop = loops[loops.length - 1];
      // The library ends a loop by repeating its first corner.
      if (corner.x === loop[0]?.x && corner.y === loop[0]?.y) loops.push([]);
      else loop.push(corner);
    }
    return loops.slice(0, -1);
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
}
