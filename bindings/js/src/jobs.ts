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

/** Each worker has a copy of the module's memory. */
const MOST_WORKERS = 8;

let start: () => Thread;
/** One is kept, since starting a worker takes longer than most calls. */
let idle: Thread | undefined;
/** How many calls may run at once, and how many do. */
let capacity = 0;
let running = 0;
/** The calls that wait for a worker, in order. */
const waiting = new Set<() => void>();

export function useThreads(cores: number, starter: () => Thread): void {
  start = starter;
  // With only one, a long call would hold up every other.
  capacity = Math.min(Math.max(cores, 2), MOST_WORKERS);
}

export async function run({ module, ...rest }: Job, signal?: AbortSignal): Promise<Reply> {
  signal?.throwIfAborted();
  // The caller may change the limits and the parameters while this waits.
  const job = { module, ...structuredClone(rest) };
  await takeTurn(signal);
  try {
    return await askThread(job, signal);
  } finally {
    passTurn();
  }
}

function takeTurn(signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      waiting.delete(begin);
      reject(signal?.reason);
    };
    const begin = (): void => {
      waiting.delete(begin);
      signal?.removeEventListener("abort", abort);
      running++;
      resolve();
    };
    if (running < capacity) return begin();
    waiting.add(begin);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

function passTurn(): void {
  running--;
  waiting.values().next().value?.();
}

async function askThread(job: Job, signal?: AbortSignal): Promise<Reply> {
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
