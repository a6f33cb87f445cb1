import type { Status, Stop } from "./enums.g.js";

/** A value, or why there is none. That a puzzle has no solution, or several, is no error. */
export type Result<T> =
  | { status: "ok"; value: T; message: string }
  | { status: "no_solution" | "multiple_solutions"; value: undefined; message: string };

export type ErrorDetails = Partial<Pick<KillerError, "stop" | "line" | "column" | "cage">>;

/** Bad input, or a limit that was reached. The module and the puzzle stay usable. */
export class KillerError extends Error {
  override readonly name = "KillerError";
  readonly status: Status;
  /** The limit, if the status is "stopped". A deadline is "time_limit". */
  declare readonly stop?: Stop;
  /** Where a text is at fault, from 1. */
  declare readonly line?: number;
  declare readonly column?: number;
  /** The cage at fault in a text, from 0. */
  declare readonly cage?: number;

  constructor(status: Status, message: string, details: ErrorDetails = {}) {
    super(message);
    this.status = status;
    Object.assign(this, details);
  }
}

export function valueOrThrow<T>(result: Result<T>): T {
  if (result.status !== "ok") throw new KillerError(result.status, result.message);
  return result.value;
}
