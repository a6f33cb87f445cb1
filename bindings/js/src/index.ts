// All that the package exports.

/// <reference lib="esnext.disposable" preserve="true" />

import { readText } from "./memory.js";
import { native } from "./module.js";

export { ExactCover } from "./cover.js";
export { DigitSet } from "./digits.js";
export type {
  ArgumentKind,
  CageOptions,
  ConflictKind,
  Depth,
  Diagonals,
  Difficulty,
  Format,
  HintMode,
  HouseKind,
  Info,
  Look,
  NoteKind,
  Picture,
  Role,
  RuleKind,
  Status,
  Stop,
  Symmetry,
  Technique,
  ViolationKind,
} from "./enums.g.js";
export type { Cost } from "./handle.js";
export { type HintOptions, Puzzle, type PuzzleInWorker, type Reading } from "./puzzle.js";
export { KillerError, type Result } from "./results.js";
export type { Settings } from "./settings.js";
export type * from "./values.js";

/** The library's version, such as "0.3.0". */
export function version(): string {
  return readText(native.killer_version());
}
