import { badArgument, uint64 } from "./convert.js";
import { type Cost, Handle, type Kind } from "./handle.js";
import { readValue } from "./memory.js";

/** @internal The key of the handle. No field of a user's subclass can clash with it. */
export const own = Symbol("handle");

function amount(value: number | null, what: string): number {
  if (value === null) return Infinity;
  if (typeof value !== "number" || Number.isNaN(value)) throw badArgument(what, "a number", value);
  return value;
}

/** What a puzzle and an exact-cover problem share: a handle, and the limits of its searches. */
export abstract class Searcher implements Disposable {
  /** @internal */
  readonly [own]: Handle;

  /** @internal */
  protected constructor(kind: Kind, pointer: number) {
    this[own] = new Handle(kind, pointer);
  }

  /** Frees it now, as `using` does. The collector would later. */
  close(): void {
    this[own].close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** Sets the most guesses of each later search, or no limit with null. Below 0 is as 0. */
  setGuessBudget(guesses: number | null): void {
    this[own].limits.guesses = amount(guesses, "the guess budget");
  }

  /** Sets the longest time of each later search, or no limit with null. Below 0 is as 0. */
  setTimeLimit(milliseconds: number | null): void {
    this[own].limits.time = amount(milliseconds, "the time limit");
  }

  /** Sets the time at which all later searches stop, or none with null. The time limit holds too. */
  setDeadline(deadline: Date | number | null): void {
    this[own].limits.deadline = amount(
      deadline instanceof Date ? +deadline : deadline,
      "the deadline",
    );
  }

  /** The cost of the last call that searched. */
  get lastCost(): Cost {
    return this[own].cost;
  }

  /** Counts solutions, no further than the limit. */
  count(limit: number = Number.MAX_SAFE_INTEGER): number {
    return this[own].search((handle, frame) => {
      const count = frame.room(BigUint64Array);
      const most = uint64(limit === Infinity ? Number.MAX_SAFE_INTEGER : limit, "the limit");
      this[own].expect(this[own].kind.countSolutions(handle, most, count));
      return Number(readValue(BigUint64Array, count));
    });
  }

  /** Makes `nextSolution` start again from the first solution. */
  rewind(): void {
    this[own].expect(this[own].kind.rewind(this[own].pointer));
  }
}
