import { bit, checkKeys, codeOf, int32, listOf } from "./convert.js";
import * as Enum from "./enums.g.js";
import { native } from "./module.js";
import * as C from "./native.g.js";

/** The kind of puzzle to make. Whatever is left out takes the library's default. */
export interface Settings {
  /** The default is the one that `require` needs, or else "medium", or "easy" on a 4x4. */
  difficulty?: Enum.Difficulty;
  /** The default is a half turn where there can be one. */
  symmetry?: Enum.Symmetry;
  /** The defaults are 2 and 9 cells. */
  minCageSize?: number;
  maxCageSize?: number;
  /** The exact number of givens. */
  givens?: number;
  /** Either of these takes the place of the difficulty. */
  minScore?: number;
  maxScore?: number;
  /** Techniques that the grade must list, and must not. */
  require?: readonly Enum.Technique[];
  forbid?: readonly Enum.Technique[];
  /** The most steps by trial or search. The default is three trials and no search. */
  maxTrials?: number;
  /** Gives each puzzle irregular regions of its own in the place of boxes. */
  jigsaw?: boolean;
  /** Makes the defaults those for a first puzzle: easy, with givens and few techniques. */
  beginner?: boolean;
  /** Leaves some cages without a sum, and adds signs that compare their totals. */
  greaterThan?: boolean;
  /** Makes `reduce` take only a cage's sum, and leave its outline. */
  hideSums?: boolean;
}

type Encode<T> = (value: T, name: string) => number[];

const whole: Encode<number> = (value, name) => [int32(value, name)];
const flag: Encode<boolean> = (value, name) => [bit(value, name)];
const techniques: Encode<readonly Enum.Technique[]> = (names, name) =>
  listOf(names, name).map((technique) => codeOf(Enum.techniqueCodes, technique, name));

const KEYS: { [Name in keyof Settings]-?: [number, Encode<NonNullable<Settings[Name]>>] } = {
  difficulty: [C.SETTING_DIFFICULTY, (value, name) => [codeOf(Enum.difficultyCodes, value, name)]],
  symmetry: [C.SETTING_SYMMETRY, (value, name) => [codeOf(Enum.symmetryCodes, value, name)]],
  minCageSize: [C.SETTING_MIN_CAGE_SIZE, whole],
  maxCageSize: [C.SETTING_MAX_CAGE_SIZE, whole],
  givens: [C.SETTING_GIVENS, whole],
  minScore: [C.SETTING_MIN_SCORE, whole],
  maxScore: [C.SETTING_MAX_SCORE, whole],
  require: [C.SETTING_REQUIRE, techniques],
  forbid: [C.SETTING_FORBID, techniques],
  maxTrials: [C.SETTING_MAX_TRIALS, whole],
  jigsaw: [C.SETTING_JIGSAW, flag],
  beginner: [C.SETTING_BEGINNER, flag],
  greaterThan: [C.SETTING_GREATER_THAN, flag],
  hideSums: [C.SETTING_HIDE_SUMS, flag],
};

function apply(handle: number, name: string, value: unknown): void {
  const [key, encode] = KEYS[name as keyof Settings];
  // The library's defaults depend on each other, so only what is set is sent.
  if (value === undefined) return;
  for (const code of encode(value as never, name)) native.killer_settings_set(handle, key, code);
}

export function withSettings<T>(settings: Settings, body: (handle: number) => T): T {
  checkKeys(settings, Object.keys(KEYS), "the settings");
  const handle = native.killer_settings_new();
  try {
    for (const [name, value] of Object.entries(settings)) apply(handle, name, value);
    return body(handle);
  } finally {
    native.killer_settings_free(handle);
  }
}
