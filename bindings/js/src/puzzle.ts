import { freeWhenCollected, keepFromCollector } from "./collector.js";
import {
  badArgument,
  bit,
  checkKeys,
  codeOf,
  int32,
  listOf,
  nameOf,
  seedOf,
  uint64,
} from "./convert.js";
import { type DigitSet, digitsOf, maskOf } from "./digits.js";
import * as Enum from "./enums.g.js";
import type { Output } from "./handle.js";
import { CHANGES, type LongCall, QUESTIONS, run, type Wording } from "./jobs.js";
import { Frame, NONE, readArray, readText, readValue, type Span } from "./memory.js";
import { compiled, native } from "./module.js";
import * as C from "./native.g.js";
import { Printable } from "./output.js";
import * as Report from "./report.js";
import { KillerError, type Result, valueOrThrow } from "./results.js";
import { Adopted, perCell } from "./rules.js";
import { own } from "./searcher.js";
import { type Settings, withSettings } from "./settings.js";
import { type Seed, searchCells } from "./solving.js";
import type * as Value from "./values.js";

/** A puzzle with notes on what was not used as a rule, or why it could not be read. */
export type Reading =
  | { puzzle: Puzzle; notes: Value.Note[]; error?: undefined }
  | { puzzle?: undefined; notes?: undefined; error: KillerError };

export interface HintOptions {
  /** How far to go. The default is "placement". */
  mode?: Enum.HintMode;
  /** The cell whose digit is wanted, which may need other digits first. */
  cell?: number;
  /** In the place of a mode and a cell: a step by this technique, or none if the position has none. */
  technique?: Enum.Technique;
  /** Pencil marks: a set for each cell, which is empty where the player has made none. */
  marks?: readonly DigitSet[];
  /** Whether the marks are only notes, which prove nothing and are never a mistake. */
  partialMarks?: boolean;
}

/** A puzzle's long calls, each of which gives a promise. */
export type PuzzleInWorker = {
  [Call in LongCall]: (
    ...parameters: Parameters<Puzzle[Call]>
  ) => Promise<ReturnType<Puzzle[Call]>>;
};

type Entries = ArrayLike<number>;

/** Every technique's code is below this. */
const TECHNIQUES = 256;

const entriesIn = (frame: Frame, entries: Entries): Span =>
  frame.array(Uint8Array, entries, "entries");
const marksIn = (frame: Frame, marks?: readonly DigitSet[]): Span =>
  marks ? frame.array(Uint32Array, listOf(marks, "marks").map(maskOf), "marks") : NONE;
const sourceIn = (frame: Frame, text: string, format?: string): [...Span, ...Span] => [
  ...frame.text(text, "the text"),
  ...(format === undefined ? NONE : frame.text(format, "the format")),
];
const techniqueOf = (name: Enum.Technique): number =>
  codeOf(Enum.techniqueCodes, name, "the technique");

function modeOf({ mode, technique }: HintOptions): number {
  if (technique === undefined) return codeOf(Enum.hintModeCodes, mode ?? "placement", "the mode");
  if (mode !== undefined) throw badArgument("the mode", "left out beside a technique", mode);
  return C.BY_TECHNIQUE + techniqueOf(technique);
}

function changesOf(step: Value.Step): number[] {
  return [
    ...listOf(step?.erasures, "the step's erasures").flatMap((cell) => [cell, 0]),
    ...listOf(step.eliminations, "its eliminations").flatMap(({ cell, digit }) => [cell, -digit]),
    ...listOf(step.placements, "its placements").flatMap(({ cell, digit }) => [cell, digit]),
  ];
}

/**
 * A grid's rules, and the limits of the calls made on it. A cell is row * side + column, from 0.
 * A call that takes a seed picks a random one if it is given none.
 */
export class Puzzle extends Printable {
  #wording: Wording = { tag: "en" };

  /** Reads one puzzle, whose format is recognised unaided. */
  static parse(text: string): Puzzle {
    return Puzzle.read(text).puzzle;
  }

  /** As `parse`, with notes. The format is a name such as "json" or "layout". */
  static read(text: string, format?: string): { puzzle: Puzzle; notes: Value.Note[] } {
    const reading = Frame.with((frame) => {
      const source = sourceIn(frame, text, format);
      return Puzzle.#load((handle, report) => native.killer_read(handle, ...source, report));
    });
    if (!reading?.puzzle) throw reading?.error;
    return reading;
  }

  /** Reads the puzzles of a text one by one, and goes on after a bad one. */
  static *readAll(text: string, format?: string): Generator<Reading, void> {
    const reader = Frame.with((frame) =>
      native.killer_reader_new(...sourceIn(frame, text, format)),
    );
    if (!reader) throw new KillerError("no_memory", "there is no room for a copy of the text");
    const next = () =>
      Puzzle.#load((handle, report) => native.killer_read_next(handle, reader, report));
    // A generator that is dropped half way never reaches its `finally`.
    freeWhenCollected(next, native.killer_reader_free, reader);
    try {
      for (let reading = next(); reading; reading = next()) yield reading;
    } finally {
      keepFromCollector(next);
      native.killer_reader_free(reader);
    }
  }

  /** Gives undefined at the end of the text. */
  static #load(read: (handle: number, report: number) => number): Reading | undefined {
    const puzzle = new Puzzle();
    return puzzle[own].call((handle, frame) => {
      const report = frame.room(Uint32Array);
      const code = read(handle, report);
      return Report.take(report, (entries) => {
        if (code === Enum.statusCodes.ok) return { puzzle, notes: entries.map(Report.note) };
        const message = readText(native.killer_error_message(handle));
        puzzle.close();
        if (code === C.END_OF_TEXT) return undefined;
        const status = nameOf(Enum.statusCodes, code);
        // The text is not at fault, so going on would fail alike for ever.
        if (entries.length === 0) throw new KillerError(status, message);
        return { error: new KillerError(status, message, Report.placeOfError(entries[0])) };
      });
    });
  }

  /** Makes a copy with the same limits and language. */
  clone(): Puzzle {
    const copy = new Puzzle(new Adopted(native.killer_clone(this[own].pointer)));
    copy[own].limits = { ...this[own].limits };
    copy.#wording = this.#wording;
    return copy;
  }

  /** Chooses the language of hints, violations, conflicts and repairs, by a tag such as "zh-Hans". */
  setLanguage(tag: string): void {
    this[own].call((handle, frame) =>
      this[own].expect(native.killer_set_language(handle, ...frame.text(tag, "the language"))),
    );
    this.#wording = { tag };
  }

  /** Takes the words from a gettext file, in the place of a language. What it lacks is in English. */
  setTranslation(file: string | Uint8Array): void {
    this[own].call((handle, frame) => {
      const what = "the translation";
      const text =
        file instanceof Uint8Array ? frame.array(Uint8Array, file, what) : frame.text(file, what);
      this[own].expect(native.killer_set_translation(handle, ...text));
    });
    this.#wording = { file: typeof file === "string" ? file : new Uint8Array(file) };
  }

  /** Gives, for each cell, exactly the digits that occur there in some solution. */
  candidates(): Result<DigitSet[]> {
    const masks = searchCells(this, Uint32Array, native.killer_candidates);
    return masks.status === "ok" ? { ...masks, value: masks.value.map(digitsOf) } : masks;
  }

  /** Finds why the puzzle has no solution, or gives undefined if it has one. */
  conflict(): Value.Conflict | undefined {
    const read = (entries: Report.Entry[]) => entries.map(Report.conflict)[0];
    return valueOrThrow(this[own].search(() => this.#report(native.killer_conflict, read)));
  }

  /** Checks a player's entries, which may leave out the givens, without solving. */
  check(entries: Entries): Value.Check {
    return this[own].call((handle, frame) => {
      const [grid, full] = [entriesIn(frame, entries), frame.room(Int32Array)];
      const report = frame.room(Uint32Array);
      this[own].expect(native.killer_check_entries(handle, ...grid, report, full));
      const violations = Report.take(report, (found) => found.map(Report.violation));
      return { finished: readValue(Int32Array, full) !== 0, violations };
    });
  }

  /** Lists the cells whose entries break no rule yet, but differ from the only solution. */
  wrongEntries(entries: Entries): Result<number[]> {
    return this[own].search((handle, frame) => {
      const grid = entriesIn(frame, entries);
      return this[own].list(Int32Array, (...to) =>
        native.killer_wrong_entries(handle, ...grid, ...to),
      );
    });
  }

  /** Gives, for each empty cell, the digits that stand in no cell that it sees. */
  pencilMarks(entries: Entries): DigitSet[] {
    return this[own].call((handle, frame) => {
      const grid = entriesIn(frame, entries);
      const masks = perCell(this, Uint32Array, (_, ...sets) =>
        native.killer_pencil_marks(handle, ...grid, ...sets),
      );
      return valueOrThrow(masks).map(digitsOf);
    });
  }

  /** Lists each set of so many different digits of this grid that totals the sum. */
  sumCombinations(count: number, sum: number): DigitSet[] {
    const wanted = [int32(count, "the count"), int32(sum, "the sum")] as const;
    return this.#sets((...to) =>
      native.killer_sum_combinations(this[own].pointer, ...wanted, ...to),
    );
  }

  /** Lists the sets that can fill a cage, given the entries in it and those that its cells see. */
  cageCombinations(cage: number, entries: Entries, marks?: readonly DigitSet[]): DigitSet[] {
    return this[own].call((handle, frame) => {
      const position = [...entriesIn(frame, entries), ...marksIn(frame, marks)] as const;
      return this.#sets((...to) =>
        native.killer_cage_combinations(handle, int32(cage, "the cage"), ...position, ...to),
      );
    });
  }

  /** Gives the next steps from a player's position. If it has mistakes, they name those alone. */
  hint(entries: Entries, options: HintOptions = {}): Result<Value.Step[]> {
    checkKeys(options, ["mode", "cell", "technique", "marks", "partialMarks"], "the options");
    const { cell, marks, partialMarks = false } = options;
    const code = modeOf(options) | (bit(partialMarks, "partialMarks") * C.PARTIAL_MARKS);
    return this[own].search((_, frame) => {
      const asked = [...entriesIn(frame, entries), ...marksIn(frame, marks), code] as const;
      const find = (handle: number, report: number) =>
        cell === undefined
          ? native.killer_hint(handle, ...asked, report)
          : native.killer_hint_for_cell(handle, ...asked, int32(cell, "the cell"), report);
      return this.#report(find, (steps) => steps.map(Report.step));
    });
  }

  /**
   * Gives the position after a step, and leaves the old one as it was. A placed digit leaves the marks
   * that see it, an unmarked cell that loses a candidate gets its others, and a mistake is erased.
   */
  applyStep(
    step: Value.Step,
    position: { entries: Entries; marks?: readonly DigitSet[] },
  ): Value.Position {
    return this[own].call((handle, frame) => {
      const changes = frame.array(Int32Array, changesOf(step), "the step's changes");
      const [grid, cells] = [entriesIn(frame, position?.entries), this.side ** 2];
      const sets = marksIn(frame, position.marks ?? Array(cells).fill([]));
      this[own].expect(native.killer_apply_step(handle, ...changes, ...grid, ...sets));
      const marks = readArray(Uint32Array, sets[0], cells).map(digitsOf);
      return { entries: readArray(Uint8Array, grid[0], cells), marks };
    });
  }

  /** Names and explains every technique, the easiest first, and then the kinds of mistake. */
  techniques(): Value.Lesson[] {
    return valueOrThrow(this.#report(native.killer_techniques, (all) => all.map(Report.lesson)));
  }

  /** Lists the positions on the puzzle's easiest path in which a technique is the easiest way on. */
  practice(technique: Enum.Technique): Result<Value.Position[]> {
    const find = (handle: number, report: number) =>
      native.killer_practice(handle, techniqueOf(technique), report);
    return this[own].search(() => this.#report(find, (all) => all.map(Report.position)));
  }

  /** Says how hard a puzzle with one solution is for a person. */
  grade(): Result<Value.Grade> {
    return this[own].search((handle, frame) => {
      const [level, score] = [frame.room(Int32Array), frame.room(Float64Array)];
      const counts: Span = [frame.room(Uint32Array, TECHNIQUES), TECHNIQUES];
      return this[own].result(native.killer_grade(handle, level, score, ...counts), () => ({
        difficulty: nameOf(Enum.difficultyCodes, readValue(Int32Array, level)),
        score: readValue(Float64Array, score),
        steps: Object.fromEntries(
          readArray(Uint32Array, ...counts).flatMap((count, technique) =>
            count ? [[nameOf(Enum.techniqueCodes, technique), count]] : [],
          ),
        ),
      }));
    });
  }

  /**
   * Replaces the clues and description with those of puzzle number `index` in the series that the
   * seed names, and gives its only solution. The size, the houses, anti-knight and anti-king stay.
   */
  generate(settings: Settings = {}, seed?: Seed, index: number | bigint = 0): Result<Value.Grid> {
    const series = [seedOf(seed), uint64(index, "the index")] as const;
    return this.#make(settings, (handle, wishes, ...grid) =>
      native.killer_generate(handle, wishes, ...series, ...grid),
    );
  }

  /**
   * Changes the cages of a unique puzzle so that it takes more guesses, and gives its solution,
   * which stays. It works for about `effort` guesses, or until a limit, and keeps the hardest so far.
   */
  harden(settings: Settings, seed: Seed | undefined, effort: number): Result<Value.Grid> {
    return this.#make(settings, (handle, wishes, ...grid) =>
      native.killer_harden(handle, wishes, seedOf(seed), uint64(effort, "the effort"), ...grid),
    );
  }

  /** Gives a sum to each cage that has none, so that the puzzle is unique and grades as asked. */
  fill(settings: Settings = {}, seed?: Seed): Result<Value.Grid> {
    return this.#make(settings, (handle, wishes, ...grid) =>
      native.killer_fill(handle, wishes, seedOf(seed), ...grid),
    );
  }

  /** Finds a few small changes that make a draft unique, and leaves it as it is. */
  repair(seed?: Seed): Value.Repair {
    const find = (handle: number, report: number) =>
      native.killer_repair(handle, seedOf(seed), report);
    const read = (entries: Report.Entry[]) => Report.repair(entries, Puzzle.#takeJson);
    return valueOrThrow(this[own].search(() => this.#report(find, read)));
  }

  /**
   * Removes as many clues as it can while the puzzle stays unique and no harder than a difficulty.
   * Settings may give that, and `maxTrials`, `symmetry` and `hideSums` too.
   */
  reduce(limit: Enum.Difficulty | Settings, seed?: Seed): Result<Value.Reduction> {
    const find = (handle: number, report: number) => {
      if (typeof limit === "object") {
        return withSettings(limit, (wishes) =>
          native.killer_reduce_with(handle, wishes, seedOf(seed), report),
        );
      }
      const level = codeOf(Enum.difficultyCodes, limit, "the difficulty");
      return native.killer_reduce(handle, level, seedOf(seed), report);
    };
    return this[own].search(() => this.#report(find, Report.reduction));
  }

  /**
   * Gives the long calls in a form that runs in a worker, on the puzzle as it is when each is made.
   * If the signal aborts one, it rejects with the signal's reason, and the puzzle stays as it was.
   */
  inWorker(signal?: AbortSignal): PuzzleInWorker {
    const remote = (call: LongCall) => [
      call,
      (...parameters: unknown[]) => this.#askWorker(call, parameters, signal),
    ];
    return Object.fromEntries([...QUESTIONS, ...CHANGES].map(remote));
  }

  async #askWorker(call: LongCall, parameters: unknown[], signal?: AbortSignal): Promise<unknown> {
    const state = { json: this.write("json"), limits: this[own].limits, wording: this.#wording };
    const job = { module: compiled, ...state, call, parameters };
    const { cost, value, json, error } = await run(job, signal);
    this[own].cost = cost;
    if (error) throw new KillerError(error.status, error.message, error.details);
    if (json !== undefined && !this[own].isClosed) this.#replace(state.json, json);
    return value;
  }

  #replace(asked: string, answer: string): void {
    if (this.write("json") !== asked) {
      throw new KillerError("bad_argument", "the puzzle was changed while a worker had it");
    }
    this[own].call((handle, frame) =>
      this[own].expect(native.killer_read(handle, ...sourceIn(frame, answer, "json"), 0)),
    );
  }

  static #takeJson(handle: number): string {
    const puzzle = new Puzzle(new Adopted(handle));
    try {
      return puzzle.write("json");
    } finally {
      puzzle.close();
    }
  }

  #sets(write: (...output: Output) => number): DigitSet[] {
    return valueOrThrow(this[own].list(Uint32Array, write)).map(digitsOf);
  }

  #report<T>(
    find: (handle: number, report: number) => number,
    read: (entries: Report.Entry[]) => T,
  ): Result<T> {
    return this[own].call((handle, frame) => {
      const report = frame.room(Uint32Array);
      return this[own].result(find(handle, report), () => Report.take(report, read));
    });
  }

  #make(
    settings: Settings,
    make: (handle: number, settings: number, ...grid: Span) => number,
  ): Result<Value.Grid> {
    return withSettings(settings, (wishes) =>
      searchCells(this, Uint8Array, (handle, ...grid) => make(handle, wishes, ...grid)),
    );
  }
}
