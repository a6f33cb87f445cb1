import { freeWhenCollected, keepFromCollector } from "./collector.js";
import { badArgument, nameOf, uint64 } from "./convert.js";
import { statusCodes, stopCodes } from "./enums.g.js";
import { type ArrayType, Frame, readArray, readText, readValue } from "./memory.js";
import * as C from "./native.g.js";
import { KillerError, type Result, valueOrThrow } from "./results.js";

/** The C functions that a puzzle and an exact-cover problem each have their own of. */
export interface Kind {
  free(handle: number): void;
  errorMessage(handle: number): number;
  setGuessBudget(handle: number, guesses: bigint): number;
  setTimeLimit(handle: number, microseconds: bigint): number;
  countSolutions(handle: number, limit: bigint, count: number): number;
  rewind(handle: number): number;
  lastGuesses(handle: number): bigint;
  lastMicroseconds(handle: number): bigint;
  lastStop(handle: number): number;
}

/** What a search took. */
export interface Cost {
  guesses: number;
  milliseconds: number;
}

/** Each is infinite if there is none. The times are in milliseconds, as `Date.now` counts them. */
export interface Limits {
  guesses: number;
  time: number;
  deadline: number;
}

/** A C function's last three arguments, where the size of its output varies. */
export type Output = [buffer: number, capacity: number, length: number];

/** Holds any list of cells, so that no search is run twice. */
const FIRST_CAPACITY = 4096;

function limitOf(limit: number): bigint {
  return BigInt(limit < 2 ** 63 ? Math.max(0, Math.floor(limit)) : C.NO_LIMIT);
}

function amount(value: number | null, what: string): number {
  if (value === null) return Infinity;
  if (typeof value !== "number" || Number.isNaN(value)) throw badArgument(what, "a number", value);
  return value;
}

/** What a puzzle and an exact-cover problem share: a handle, and the limits of its searches. */
export abstract class Searcher implements Disposable {
  readonly #kind: Kind;
  #handle: number;
  /** @internal */
  limits: Limits = { guesses: Infinity, time: Infinity, deadline: Infinity };
  /** @internal */
  cost: Cost = { guesses: 0, milliseconds: 0 };

  /** @internal */
  protected constructor(kind: Kind, handle: number) {
    this.#kind = kind;
    this.#handle = handle;
    freeWhenCollected(this, kind.free, handle);
  }

  /** Frees it now, as `using` does. The collector would later. */
  close(): void {
    keepFromCollector(this);
    this.#kind.free(this.#handle);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** Sets the most guesses of each later search, or no limit with null. */
  setGuessBudget(guesses: number | null): void {
    this.limits.guesses = amount(guesses, "the guess budget");
  }

  /** Sets the longest time of each later search, or no limit with null. Below 0 is as 0. */
  setTimeLimit(milliseconds: number | null): void {
    this.limits.time = amount(milliseconds, "the time limit");
  }

  /** Sets the time at which all later searches stop, or none with null. The time limit holds too. */
  setDeadline(deadline: Date | number | null): void {
    this.limits.deadline = amount(deadline instanceof Date ? +deadline : deadline, "the deadline");
  }

  /** The cost of the last call that searched. */
  get lastCost(): Cost {
    return this.cost;
  }

  /** Counts solutions, no further than the limit. */
  count(limit: number = Number.MAX_SAFE_INTEGER): number {
    return this.search((handle, frame) => {
      const count = frame.room(BigUint64Array);
      const most = uint64(limit === Infinity ? Number.MAX_SAFE_INTEGER : limit, "the limit");
      this.expect(this.#kind.countSolutions(handle, most, count));
      return Number(readValue(BigUint64Array, count));
    });
  }

  /** Makes `nextSolution` start again from the first solution. */
  rewind(): void {
    this.expect(this.#kind.rewind(this.handle));
  }

  /** @internal */
  protected get handle(): number {
    if (!this.#handle) throw new TypeError(`the ${this.constructor.name} is closed`);
    return this.#handle;
  }

  /** @internal */
  protected call<T>(body: (handle: number, frame: Frame) => T): T {
    return Frame.with((frame) => body(this.handle, frame));
  }

  /** @internal As `call`, under the limits. */
  protected search<T>(body: (handle: number, frame: Frame) => T): T {
    const { handle, limits } = this;
    const kind = this.#kind;
    kind.setGuessBudget(handle, limitOf(limits.guesses));
    kind.setTimeLimit(handle, limitOf(1000 * Math.min(limits.time, limits.deadline - Date.now())));
    try {
      return this.call(body);
    } finally {
      const milliseconds = Number(kind.lastMicroseconds(handle)) / 1000;
      this.cost = { guesses: Number(kind.lastGuesses(handle)), milliseconds };
    }
  }

  /** @internal Throws if the call failed or was stopped, and reads the value only if it is "ok". */
  protected result<T>(code: number, read: () => T): Result<T> {
    if (code === statusCodes.ok) return { status: "ok", value: read(), message: "" };
    const status = nameOf(statusCodes, code);
    const message = readText(this.#kind.errorMessage(this.handle));
    if (status === "no_solution" || status === "multiple_solutions") {
      return { status, value: undefined, message };
    }
    const stop = this.#kind.lastStop(this.handle);
    throw new KillerError(status, message, stop ? { stop: nameOf(stopCodes, stop) } : {});
  }

  /** @internal */
  protected expect(code: number): void {
    valueOrThrow(this.result(code, () => undefined));
  }

  /** @internal Calls a function that writes a list. */
  protected list(
    type: ArrayType,
    write: (...output: Output) => number,
    capacity = FIRST_CAPACITY,
  ): Result<number[]> {
    return this.#sized(type, write, capacity, (buffer, length) => readArray(type, buffer, length));
  }

  /** @internal Calls a function that writes a text. */
  protected text(write: (...output: Output) => number): string {
    return valueOrThrow(this.#sized(Uint8Array, write, FIRST_CAPACITY, readText));
  }

  #sized<T>(
    type: ArrayType,
    write: (...output: Output) => number,
    capacity: number,
    read: (buffer: number, length: number) => T,
  ): Result<T> {
    return Frame.with((frame) => {
      const [buffer, written] = [frame.room(type, capacity), frame.room(Uint32Array)];
      const code = write(buffer, capacity, written);
      const length = readValue(Uint32Array, written);
      // Text needs room for its NUL.
      if (code === statusCodes.small_buffer) return this.#sized(type, write, length + 1, read);
      return this.result(code, () => read(buffer, length));
    });
  }
}
