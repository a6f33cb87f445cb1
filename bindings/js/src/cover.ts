import { int32 } from "./convert.js";
import type { Kind, Output } from "./handle.js";
import { native } from "./module.js";
import { KillerError, type Result } from "./results.js";
import { own, Searcher } from "./searcher.js";

const KIND: Kind = {
  name: "exact-cover problem",
  free: (handle) => native.killer_cover_free(handle),
  errorMessage: (handle) => native.killer_cover_error_message(handle),
  setGuessBudget: (handle, guesses) => native.killer_cover_set_guess_budget(handle, guesses),
  setTimeLimit: (handle, time) => native.killer_cover_set_time_limit(handle, time),
  countSolutions: (handle, most, count) => native.killer_cover_count_solutions(handle, most, count),
  rewind: (handle) => native.killer_cover_rewind(handle),
  lastGuesses: (handle) => native.killer_cover_last_guesses(handle),
  lastMicroseconds: (handle) => native.killer_cover_last_microseconds(handle),
  lastStop: (handle) => native.killer_cover_last_stop(handle),
};

/**
 * Chooses options so that each primary item is in exactly one of them, and each secondary item in
 * at most one. Items count from 0, the primary ones first. Options count from 0, as added.
 */
export class ExactCover extends Searcher {
  readonly #primary: number;

  /** Makes a problem with no options, and up to 1,048,576 items in all. */
  constructor(primary: number, secondary = 0) {
    const handle = native.killer_cover_new(
      int32(primary, "primary"),
      int32(secondary, "secondary"),
    );
    if (!handle) {
      const items = `${primary} primary and ${secondary} secondary items`;
      throw new KillerError("bad_argument", `cannot make a problem of ${items}`);
    }
    super(KIND, handle);
    this.#primary = primary;
  }

  /** Adds the next option, whose items differ and include a primary one. */
  addOption(items: ArrayLike<number>): void {
    this[own].call((handle, frame) =>
      this[own].expect(
        native.killer_cover_add_option(handle, ...frame.array(Int32Array, items, "items")),
      ),
    );
  }

  /** Lists the options of a cover in rising order, without asking whether there are others. */
  solve(): Result<number[]> {
    return this.#options(native.killer_cover_solve);
  }

  /** Gives the next cover, or undefined when each has come once. A change starts again. */
  nextSolution(): number[] | undefined {
    return this.#options(native.killer_cover_next_solution).value;
  }

  /** A cover has at most an option for each primary item, so no search is run twice. */
  #options(find: (handle: number, ...output: Output) => number): Result<number[]> {
    return this[own].search((handle) =>
      this[own].list(Int32Array, (...output) => find(handle, ...output), this.#primary),
    );
  }
}
