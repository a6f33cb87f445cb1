// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

export const statusCodes = {
  /** The call did what was asked. */
  "ok": 0,
  /** It is proven that there is no solution, or no further one. */
  "no_solution": 1,
  /** There is more than one solution, where the call asked for exactly one. */
  "multiple_solutions": 2,
  /** The guess budget, time limit or cancel token ended the call before the answer was known. */
  "stopped": 3,
  /** An argument is NULL, out of range or of the wrong length. */
  "bad_argument": -1,
  /** A cage is malformed, or its cells cannot make its sum. */
  "bad_cage": -2,
  /** An output buffer is too small. */
  "small_buffer": -3,
  /** Text is not a puzzle in any known format. */
  "bad_text": -4,
  /** A puzzle has a rule that this library, or the format asked for, cannot hold. */
  "unsupported": -5,
  /** Memory was refused. The handle stays usable. */
  "no_memory": -6,
  /** A bug in the library. The message describes it; please report it. */
  "internal": -7,
  /** The generator gave up on settings that it could not meet. */
  "unattainable": -8,
} as const;
/** What a call came to. */
export type Status = keyof typeof statusCodes;

export const stopCodes = {
  /** The guess budget was spent. */
  "guess_budget": 1,
  /** The time limit had passed. */
  "time_limit": 2,
  /** The call was cancelled. */
  "cancelled": 3,
} as const;
/** The limit that ended a call. */
export type Stop = keyof typeof stopCodes;

export const cageOptionsCodes = {
  /** A flag for a cage in which a digit may repeat, where no other rule forbids it. */
  "repeats": 1,
  /** A flag for a cage that may share cells. Two cages may overlap if either has it. */
  "overlaps": 2,
} as const;
/** Exceptions to the rules of a cage. */
export type CageOptions = readonly (keyof typeof cageOptionsCodes)[];

export const diagonalsCodes = {
  /** A flag for the diagonal from the top left. */
  "main": 1,
  /** A flag for the diagonal from the bottom left. */
  "anti": 2,
} as const;
/** Diagonals that hold every digit once. */
export type Diagonals = readonly (keyof typeof diagonalsCodes)[];

export const ruleKindCodes = {
  /** A sign between two neighbours: the first one's cage totals more than the second one's. */
  "cage_greater": 1,
  /** A sign between two neighbours: their cages total the same. */
  "cage_equal": 2,
  /** As many cells as the side hold every digit once. */
  "house": 3,
  /**
   * No cells: the box-shaped windows that stand one cell in from the edge, and one cell apart, are
   * houses. It needs rectangular boxes.
   */
  "windoku": 4,
  /** No cells: those at the same place in each box are a house. It needs rectangular boxes. */
  "disjoint_groups": 5,
  /** No cells: any two that are a chess knight's move apart differ. */
  "anti_knight": 6,
  /** No cells: any two that are a chess king's move apart differ. */
  "anti_king": 7,
  /** One cell is odd. */
  "odd": 8,
  /** One cell is even. */
  "even": 9,
  /** The digits on a line rise from its first cell, the bulb. */
  "thermometer": 10,
  /** The first of two neighbours is greater than the second. */
  "greater_than": 11,
  /** One cell is less than each neighbour that is not a minimum too. */
  "minimum": 12,
  /** One cell is greater than each neighbour that is not a maximum too. */
  "maximum": 13,
  /** Two neighbours differ by the value, or by 1 if there is none. */
  "white_dot": 14,
  /** One of two neighbours is the other times the value, or twice the other if there is none. */
  "black_dot": 15,
  /** Two neighbours total 10. */
  "x": 16,
  /** Two neighbours total 5. */
  "v": 17,
  /**
   * Cells that follow each other on a line differ by at least the value. If there is none, that is
   * half the side, rounded up.
   */
  "whisper": 18,
  /** A line reads the same from both ends. */
  "palindrome": 19,
  /** No cells: neighbours never differ by 1. */
  "non_consecutive": 20,
  /** No cells: neighbours with no dot of either colour between them never differ by 1. */
  "all_white_dots": 21,
  /**
   * No cells: of neighbours with no dot of either colour between them, neither is twice the other.
   */
  "all_black_dots": 22,
  /** No cells: neighbours with no X or V between them total neither 10 nor 5. */
  "all_xv": 23,
  /**
   * A whole diagonal totals the value, and may repeat digits. The clue stands by the first cell.
   */
  "little_killer": 24,
  /** The first cell of a line, the circle, is the total of the others, which may repeat digits. */
  "arrow": 25,
  /** A line holds a run of different, consecutive digits in any order. */
  "renban": 26,
  /**
   * The cells total the value, each counted as often as it is listed, and may repeat digits. At
   * least one is listed twice.
   */
  "weighted_sum": 27,
} as const;
/** What a rule says of its cells. */
export type RuleKind = keyof typeof ruleKindCodes;

export const houseKindCodes = {
  /** A row. */
  "row": 0,
  /** A column. */
  "column": 100,
  /** A box or region. */
  "box": 200,
  /** The diagonal from the top left. */
  "main_diagonal": 300,
  /** The diagonal from the bottom left. */
  "anti_diagonal": 301,
  /**
   * A house that a rule states, or a window of windoku. They are numbered in the order of the
   * rules, and the windows in reading order.
   */
  "extra": 400,
  /** The cells at one place of each box, numbered in reading order. */
  "disjoint_group": 500,
} as const;
/** The shape of a house. */
export type HouseKind = keyof typeof houseKindCodes;

export const depthCodes = {
  /** Where to look, and with what technique. It gives nothing away. */
  "nudge": 1,
  /** The reasoning, up to its conclusion. */
  "reason": 2,
  /** The conclusion, or what is wrong. */
  "answer": 3,
} as const;
/** How much a message gives away. */
export type Depth = keyof typeof depthCodes;

export const argumentKindCodes = {
  /** The values are cells. */
  "cells": 1,
  /** The values are cages. */
  "cages": 2,
  /**
   * The values are houses: row i is i, column i is 100 + i, box i is 200 + i, the diagonals are 300
   * and 301, extra house i is 400 + i, and disjoint group i is 500 + i.
   */
  "houses": 3,
  /** The values are digits. */
  "digits": 4,
  /** The values are sums or differences. */
  "totals": 5,
  /** The values are the digits of each combination, with a 0 after each. */
  "combinations": 6,
  /** The values are a cell, then its digit, for each. */
  "placements": 7,
  /** The value is the number of a technique. */
  "technique": 8,
  /** The values are rules, by index. */
  "rules": 9,
} as const;
/** What the values of a message's argument are. */
export type ArgumentKind = keyof typeof argumentKindCodes;

export const conflictKindCodes = {
  /** A conflict that needs every one of its clues: without any one, the rest can hold. */
  "minimal": 1,
  /** A conflict that might have shrunk further, had the work not been cut short. */
  "not_minimal": 2,
} as const;
/** Whether a conflict needs all of its clues. */
export type ConflictKind = keyof typeof conflictKindCodes;

export const violationKindCodes = {
  /** A digit stands more than once in a house. */
  "repeat_in_house": 1,
  /** A digit stands more than once in a cage that allows no repeats. */
  "repeat_in_cage": 2,
  /** A cage's digits total more than its sum. */
  "sum_exceeded": 3,
  /** A full cage totals less than its sum. */
  "sum_missed": 4,
  /** No digits in a cage's empty cells could make up its sum. */
  "sum_out_of_reach": 5,
  /** An entry differs from the given in its cell. */
  "given_changed": 6,
  /**
   * No digits in the empty cells could keep a rule of the puzzle's list. A repeat in a house that
   * such a rule adds is a repeat in a house.
   */
  "rule_broken": 7,
} as const;
/** The rule that a player's entries break. */
export type ViolationKind = keyof typeof violationKindCodes;

export const formatCodes = {
  /** This library's JSON, on one line. It holds everything. */
  "json": 0,
  /** The plain form, one cage a line, as in "15: r1c3 r1c4 r1c5". It holds everything. */
  "text": 1,
  /** The "3x3::k:" line of the killer forums. */
  "3x3k": 2,
  /** The constraint text of the Interactive Sudoku Solver. */
  "iss": 3,
  /** A link that opens in f-puzzles. */
  "fpuzzles": 4,
  /** A link that opens in SudokuPad. */
  "sudokupad": 5,
} as const;
/** A form in which a puzzle can be written. */
export type Format = keyof typeof formatCodes;

export const infoCodes = {
  /** The puzzle's name in a collection. */
  "id": 0,
  /** The puzzle's title. */
  "title": 1,
  /** Who set the puzzle. */
  "author": 2,
  /**
   * The solution that came with the puzzle: a character per cell, with "A" to "G" for 10 to 16 and
   * "." for none. Generating sets it, so clear it before writing a puzzle for a player.
   */
  "solution": 3,
  /** Anything else, as a JSON object. */
  "meta": 4,
  /**
   * A name for the puzzle's rules, such as "3f9a-0c12-77be-d410", which cannot be set. Copies that
   * are turned or mirrored, or have their digits complemented or their cages in another order,
   * share it. It is the same in every release.
   */
  "fingerprint": 5,
} as const;
/** A field of a puzzle's description. */
export type Info = keyof typeof infoCodes;

export const noteKindCodes = {
  /** Why the text could not be read. */
  "error": 1,
  /** The title, which may name a variant. */
  "title": 2,
  /** Rules in words. */
  "rules": 3,
  /** Other text around the puzzle or in it. */
  "text": 4,
  /** Lines, shapes, colours or cages that are only drawn. */
  "drawing": 5,
  /** Digits that are not marked as given, such as a player's. */
  "entries": 6,
  /** A solution that breaks the rules as they were read. */
  "solution": 7,
  /** How the text was understood, where it could be read in more than one way. */
  "layout": 8,
} as const;
/** What a reader saw and did not use as a rule. */
export type NoteKind = keyof typeof noteKindCodes;

export const pictureCodes = {
  /** An SVG document for print or the web. The puzzle's title and author are escaped. */
  "svg": 0,
  /** Lines of box-drawing characters for a terminal. Newlines are its only control characters. */
  "text": 1,
} as const;
/** A kind of picture. */
export type Picture = keyof typeof pictureCodes;

export const lookCodes = {
  /** Every line and digit is pure black, and tints are grey, for printing with one ink. */
  "black": 1,
  /** Cages are shaded, so that those which touch differ. */
  "tinted": 2,
} as const;
/** Changes to the look of an SVG picture. */
export type Look = readonly (keyof typeof lookCodes)[];

export const hintModeCodes = {
  /**
   * One step toward a placement, which may only remove candidates. For an app that keeps pencil
   * marks.
   */
  "step": 0,
  /**
   * The shortest explanation of any digit: a step that places it, after those that it needs. Past
   * 600 words, or the time limit, it is a KILLER_TECHNIQUE_SEARCH that gives only the digit.
   */
  "placement": 1,
  /**
   * Every step to the solution, always the easiest next. This is the path that a grade measures.
   */
  "path": 2,
  /**
   * The solution in few words, for a forum: only steps that are used, each under the name of its
   * technique, with each sum derived once and each run of singles as one step.
   */
  "walkthrough": 4,
} as const;
/** How far a hint goes. */
export type HintMode = keyof typeof hintModeCodes;

export const roleCodes = {
  /** The step fills the cell or takes candidates from it, or it is mistaken. */
  "target": 1,
  /** An empty cell that the reason is about. */
  "premise": 2,
  /**
   * A filled cell whose digit the reason counts, or that rules out a candidate that it speaks of.
   */
  "witness": 3,
  /** Any other cell of the cages, rules and houses that are used. */
  "area": 4,
} as const;
/** The part that a cell plays in a step. */
export type Role = keyof typeof roleCodes;

export const techniqueCodes = {
  /** A mistake: entries break a rule. */
  "broken_rule": 1,
  /** A mistake: an entry is not the solution's digit. */
  "wrong_entry": 2,
  /** A mistake: a cell's pencil marks leave out the solution's digit. */
  "wrong_marks": 3,
  /** A cage has one empty cell. */
  "last_cell": 4,
  /** A cell has one candidate. */
  "naked_single": 5,
  /** A digit has one place in a house. */
  "hidden_single": 6,
  /** A digit is in none of the combinations that make a cage's sum. */
  "cage_sum": 7,
  /** A cage's combinations are matched with the candidates of its cells. */
  "cage_candidates": 8,
  /** The rule of 45 leaves one cell, inside or outside one or several houses. */
  "innie_outie": 9,
  /** A digit that a cage must hold leaves the cells that see all its places there. */
  "required_digit": 10,
  /** A digit's places in a box lie in one line. */
  "pointing": 11,
  /** A digit's places in a line lie in one other house. */
  "claiming": 12,
  /** Two to four cells of a house have only that many candidates between them. */
  "naked_subset": 13,
  /** Two to four digits have only that many places in a house. */
  "hidden_subset": 14,
  /** A digit's places in a house lie in one cage, which must then hold it. */
  "confined_digit": 15,
  /** Two cages in a house, or a cage and a cell, cannot take the same digit. */
  "competing_cages": 16,
  /** Two digits fit in only two cages of a house, and one of those cannot hold both. */
  "hidden_killer_pair": 17,
  /** A way to fill a cage would leave a house no place for a digit, or a cell no candidate. */
  "blocked_combination": 18,
  /** The rule of 45 gives the sum of several cells, which then act as a cage. */
  "virtual_cage": 19,
  /** A part of a cage, real or virtual, has a known sum, and so the rest has too. */
  "cage_split": 20,
  /** The rule of 45 gives the difference between cells inside and cells outside. */
  "innie_outie_difference": 21,
  /** A cell sees every place that a digit has in a house. */
  "common_peer": 22,
  /** A digit's places in two rows lie in two columns, or the other way round. */
  "x_wing": 23,
  /** A digit's places in three rows lie in three columns, or the other way round. */
  "swordfish": 24,
  /** Whichever of its two candidates a cell takes, one of two others gets the same digit. */
  "xy_wing": 25,
  /** A candidate is tried, and a short run of forced digits ends in a contradiction. */
  "trial": 26,
  /** No short trial is found, so a digit is taken from the solution that a full search found. */
  "search": 27,
  /** The rule of 45 leaves many cells, whose least and greatest totals bound each of them. */
  "total_bounds": 28,
  /**
   * A digit fits in only two cages of a house, so a combination without it gives it to the other.
   */
  "locking_out_cages": 29,
  /** Two or three cages in a house, real or virtual, are filled together. */
  "combined_cages": 30,
  /** A candidate leads, by one link after another and with no branch, to its own contradiction. */
  "chain": 31,
  /** A run of singles and last cells, which a walkthrough gives as one step. */
  "singles": 32,
  /** A rule allows a cell only some digits, as odd and even do. */
  "allowed_digits": 33,
  /** A rule relates two cells, as a dot or a thermometer does, and a digit has no partner. */
  "related_cells": 34,
  /** A clue, such as a sign between cages, an arrow or an X, fixes or bounds a total. */
  "clue_sum": 35,
  /** A renban line has few runs of digits left. */
  "digit_run": 36,
  /** The total from a clue is added to or taken from a cage, another clue or the rule of 45. */
  "combined_sums": 37,
} as const;
/** The reasoning of a step, or the kind of a mistake. */
export type Technique = keyof typeof techniqueCodes;

export const difficultyCodes = {
  /** Singles, cage sums and the plain rule of 45, with many ways forward. */
  "easy": 1,
  /** Needs pencil marks and the commoner patterns. */
  "medium": 2,
  /** Needs virtual cages or cages played against each other, or has few ways forward. */
  "hard": 3,
  /** Needs the hardest techniques, or many hard steps, but no trial. */
  "expert": 4,
  /** Needs a trial. No other difficulty does. */
  "extreme": 5,
} as const;
/** How hard a puzzle is for a person. */
export type Difficulty = keyof typeof difficultyCodes;

export const symmetryCodes = {
  /** No symmetry is asked for. */
  "none": 0,
  /** The outlines are the same after a turn of 180 degrees. */
  "half_turn": 1,
  /** The outlines are the same after a turn of 90 degrees. */
  "quarter_turn": 2,
  /** The outlines are the same when left and right change places. */
  "mirror": 3,
  /** The outlines are the same when top and bottom change places. */
  "mirror_top_bottom": 4,
  /** The outlines are the same when mirrored in the diagonal from the top left. */
  "mirror_diagonal": 5,
  /** The outlines are the same when mirrored in the diagonal from the bottom left. */
  "mirror_anti_diagonal": 6,
} as const;
/** The symmetry of the cages' outlines. */
export type Symmetry = keyof typeof symmetryCodes;
