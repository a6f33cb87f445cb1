// What the calls give. All of it is plain data, which can be saved or sent to another thread.

import type { DigitSet } from "./digits.js";
import type * as Enum from "./enums.g.js";

/** A digit for each cell in reading order, with 0 for an empty one. */
export type Grid = number[];

export interface Cage {
  /** Null if it has none. */
  sum: number | null;
  /** In reading order. The sum is printed in the first. */
  cells: number[];
  options: Enum.CageOptions;
}

/** A rule beyond cages, givens, boxes and diagonals. */
export interface Rule {
  kind: Enum.RuleKind;
  /** Empty for a rule that holds all over the grid. */
  cells: number[];
  /** Null if it has none. */
  value: number | null;
}

/** A point of a cage's outline, in cells from the top left of the grid. */
export interface Corner {
  x: number;
  y: number;
}

export interface House {
  kind: Enum.HouseKind;
  /** Its number among those of its kind, from 0. */
  index: number;
}

export interface CellDigit {
  cell: number;
  digit: number;
}

/** Something that a message speaks of. */
export interface MessageArgument {
  name: string;
  kind: Enum.ArgumentKind;
  /** As it stands in the sentence. */
  words: string;
  values: number[];
  /** Those of the cells, cages, houses or rules that it names, for picking them out. */
  cells: number[];
}

/** One sentence of a hint, a violation or a conflict. */
export interface Message {
  depth: Enum.Depth;
  /** Its name in the catalogue, such as "cannot_be". Later versions may add keys. */
  key: string;
  sentence: string;
  arguments: MessageArgument[];
}

export interface Explanation {
  /** In the puzzle's language. */
  text: string;
  /** The text in parts, as data. */
  messages: Message[];
  cells: number[];
  cages: number[];
  /** Indices into the puzzle's `rules()`. */
  rules: number[];
}

/** Cages, rules, and the cells of givens, that cannot hold together. */
export interface Conflict extends Explanation {
  kind: Enum.ConflictKind;
}

/** A rule that a player's entries break. */
export interface Violation extends Explanation {
  kind: Enum.ViolationKind;
  houses: House[];
}

export interface Check {
  /** Whether the grid is full and breaks no rule. */
  finished: boolean;
  violations: Violation[];
}

/** One deduction, or one mistake in a player's position. */
export interface Step extends Explanation {
  technique: Enum.Technique;
  houses: House[];
  placements: CellDigit[];
  eliminations: CellDigit[];
  /** For a mistake, those of its cells whose entry or pencil marks are wrong. */
  erasures: number[];
  /** The cells to highlight. */
  roles: { cell: number; role: Enum.Role }[];
}

/** A game part way through. */
export interface Position {
  entries: Grid;
  /** Pencil marks: a set for each cell, which is empty where the player has made none. */
  marks: DigitSet[];
}

/** What a player is told of a technique, in the puzzle's language. */
export interface Lesson {
  technique: Enum.Technique;
  title: string;
  /** A sentence or two. */
  explanation: string;
}

export interface Grade {
  difficulty: Enum.Difficulty;
  /** Below 100 if the puzzle needs no trial, and from 100 to 200 if it does. */
  score: number;
  /** The number of steps of each technique that was used. */
  steps: Partial<Record<Enum.Technique, number>>;
}

export interface Estimate {
  count: number;
  /** 0 if the solutions were counted, and infinite if the count is a lower bound. */
  standardError: number;
}

/** Something that a reader saw and did not use as a rule. */
export interface Note {
  kind: Enum.NoteKind;
  text: string;
}

/** A change that makes a draft unique. */
export interface Suggestion {
  text: string;
  /** The cells of the clues that change. */
  cells: number[];
  /** The changed draft, for `Puzzle.parse`. */
  json: string;
}

export interface Repair {
  /** "ok" if the draft needs no repair. */
  status: "ok" | "no_solution" | "multiple_solutions";
  text: string;
  /** With several solutions, the cells where they differ. */
  cells: number[];
  /** The best first. */
  suggestions: Suggestion[];
}

export interface Clues {
  /** By their numbers from before any was removed. */
  cages: number[];
  /** The cells of givens. */
  givens: number[];
  /** By their numbers from before, as the cages are. */
  rules: number[];
}

export interface Reduction {
  removed: Clues;
  /** Those without any one of which the puzzle was still unique, though perhaps far harder. */
  redundant: Clues;
}
