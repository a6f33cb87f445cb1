// Runs a puzzle's long calls in workers. A busy module hears no message, and to share memory with it
// a page needs headers that a static host may lack, so a call is aborted by ending its worker.

import type { Status } from "./enums.g.js";
import type { Cost, Limits } from "./handle.js";
import type { ErrorDetails } from "./results.js";

export const QUESTIONS = [
  "solve",
  "onlySolution",
  "solveUnique",
  "solveTwice",
  "count",
  "estimate",
  "candidates",
  "conflict",
  "wrongEntries",
  "hint",
  "practice",
  "grade",
  "repair",
] as const;
export const CHANGES = ["generate", "harden", "fill", "reduce"] as const;

export type LongCall = (typeof QUESTIONS)[number] | (typeof CHANGES)[number];

/** What a puzzle last had from `setLanguage` or `setTranslation`. */
export type Wording = { tag: string } | { file: string | Uint8Array };

export interface Job {
  module: WebAssembly.Module;
  json: string;
  limits: Limits;
  wording: Wording;
  call: LongCall;
  parameters: unknown[];
}

/** An error comes as data, since copying one between threads drops its own fields. */
export interface Reply {
  cost: Cost;
  value?: unknown;
  /** The puzzle, if the call changed it. */
  json?: string;
  error?: { status: Status; message: string; details: ErrorDetails };
}

/** A worker of the host's own kind. It is asked one thing at a time. */
export interface Thread {
  ask(job: Job): Promise<Reply>;
  end(): void;
}

let start: () => Thread;
/** One is kept, since starting a worker takes longer than most calls. */
let idle: Thread | undefined;

export function useThreads(starter: () => Thread): void {
  start = starter;
}

export async function run(job: Job, signal?: AbortSignal): Promise<Reply> {
  signal?.throwIfAborted();
  const thread = idle ?? start();
  idle = undefined;
  let abort = (): void => {};
  try {
    const reply = await new Promise<Reply>((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      thread.ask(job).then(resolve, reject);
    });
    if (idle) thread.end();
    else idle = thread;
    return reply;
  } catch (error) {
    thread.end();
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}
