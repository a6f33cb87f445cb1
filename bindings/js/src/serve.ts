// A worker's side of jobs.ts. It has no top-level await, which bundlers refuse in a worker.

import { CHANGES, type Job, type Reply } from "./jobs.js";
import { instantiate, native } from "./module.js";
import { Puzzle } from "./puzzle.js";
import { KillerError } from "./results.js";
import { own } from "./searcher.js";

export async function serve(job: Job): Promise<Reply> {
  if (!native) await instantiate(job.module);
  const puzzle = Puzzle.parse(job.json);
  try {
    puzzle[own].limits = job.limits;
    if ("tag" in job.wording) puzzle.setLanguage(job.wording.tag);
    else puzzle.setTranslation(job.wording.file);
    const value: unknown = Reflect.apply(puzzle[job.call], puzzle, job.parameters);
    const changes = CHANGES.some((call) => call === job.call);
    return { cost: puzzle[own].cost, value, json: changes ? puzzle.write("json") : undefined };
  } catch (error) {
    if (!(error instanceof KillerError)) throw error;
    const { status, message, stop } = error;
    return { cost: puzzle[own].cost, error: { status, message, details: stop ? { stop } : {} } };
  } finally {
    puzzle.close();
  }
}
