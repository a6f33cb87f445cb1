import { freeWhenCollected, keepFromCollector } from "./collector.js";
import { nameOf } from "./convert.js";
import { statusCodes, stopCodes } from "./enums.g.js";
import { type ArrayType, Frame, readArray, readText, readValue } from "./memory.js";
import * as C from "./native.g.js";
import { KillerError, type Result, valueOrThrow } from "./results.js";

/** The C functions that a puzzle and an exact-cover problem each have their own of. */
export interface Kind {
  name: string;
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

/** Owns a puzzle or an exact-cover problem in the module, and makes calls on it. */
export class Handle {
  readonly kind: Kind;
  #pointer: number;
  limits: Limits = { guesses: Infinity, time: Infinity, deadline: Infinity };
  cost: Cost = { guesses: 0, milliseconds: 0 };

  constructor(kind: Kind, pointer: number) {
    this.kind = kind;
    this.#pointer = pointer;
    freeWhenCollected(this, kind.free, pointer);
  }

  close(): void {
    keepFromCollector(this);
    this.kind.free(this.#pointer);
    this.#pointer = 0;
  }

  get isClosed(): boolean {
    return this.#pointer === 0;
  }

  get pointer(): number {
    if (this.isClosed) throw new TypeError(`the ${this.kind.name} is closed`);
    return this.#pointer;
  }

  call<T>(body: (handle: number, frame: Frame) => T): T {
    return Frame.with((frame) => body(this.pointer, frame));
  }

  /** As `call`, under the limits. */
  search<T>(body: (handle: number, frame: Frame) => T): T {
    const { pointer: handle, kind, limits } = this;
    kind.setGuessBudget(handle, limitOf(limits.guesses));
    kind.setTimeLimit(handle, limitOf(1000 * Math.min(limits.time, limits.deadline - Date.now())));
    try {
      return this.call(body);
    } finally {
      const milliseconds = Number(kind.lastMicroseconds(handle)) / 1000;
      this.cost = { guesses: Number(kind.lastGuesses(handle)), milliseconds };
    }
  }

  /** Throws if the call failed or was stopped, and reads the value only if it is "ok". */
  result<T>(code: number, read: () => T): Result<T> {
    if (code === statusCodes.ok) return { status: "ok", value: read(), message: "" };
    const status = nameOf(statusCodes, code);
    const message = readText(this.kind.errorMessage(this.pointer));
    if (status === "no_solution" || status === "multiple_solutions") {
      return { status, value: undefined, message };
    }
    const stop = this.kind.lastStop(this.pointer);
    throw new KillerError(status, message, stop ? { stop: nameOf(stopCodes, stop) } : {});
  }

  expect(code: number): void {
    valueOrThrow(this.result(code, () => undefined));
  }

  /** Calls a function that writes a list. */
  list(
    type: ArrayType,
    write: (...output: Output) => number,
    capacity = FIRST_CAPACITY,
  ): Result<number[]> {
    return this.#sized(type, write, capacity, (buffer, length) => readArray(type, buffer, length));
  }

  /** Calls a function that writes a text. */
  text(write: (...output: Output) => number): string {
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
