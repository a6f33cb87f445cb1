// Copies the library's reports into plain data.

import { nameOf, pairs } from "./convert.js";
import { digitsOf } from "./digits.js";
import * as Enum from "./enums.g.js";
import { Frame, readArray, readText, readValue } from "./memory.js";
import { native } from "./module.js";
import * as C from "./native.g.js";
import type { ErrorDetails } from "./results.js";
import type * as Value from "./values.js";

/** An item of a report that has not been freed. */
export type Entry = [report: number, index: number];

const entriesOf = (report: number): Entry[] =>
  Array.from({ length: native.killer_report_count(report) }, (_, index) => [report, index]);
const kindOf = (entry: Entry): number => native.killer_report_kind(...entry);
const textOf = (entry: Entry): string => readText(native.killer_report_text(...entry));
const keyOf = (entry: Entry): string => readText(native.killer_report_key(...entry));
const partsOf = (entry: Entry): Entry[] => entriesOf(native.killer_report_parts(...entry));

function numbers(entry: Entry, list: number): number[] {
  return Frame.with((frame) => {
    const length = frame.room(Uint32Array);
    const first = native.killer_report_list(...entry, list, length);
    return readArray(Int32Array, first, readValue(Uint32Array, length));
  });
}

/** Reads the report whose address is at `place`, which may be null, and frees it. */
export function take<T>(place: number, read: (entries: Entry[]) => T): T {
  const report = readValue(Uint32Array, place);
  try {
    return read(entriesOf(report));
  } finally {
    native.killer_report_free(report);
  }
}

function argument(entry: Entry): Value.MessageArgument {
  const kind = nameOf(Enum.argumentKindCodes, kindOf(entry));
  const [values, cells] = [numbers(entry, C.LIST_VALUES), numbers(entry, C.LIST_CELLS)];
  return { name: keyOf(entry), kind, words: textOf(entry), values, cells };
}

function message(entry: Entry): Value.Message {
  const [depth, parts] = [nameOf(Enum.depthCodes, kindOf(entry)), partsOf(entry)];
  return { depth, key: keyOf(entry), sentence: textOf(entry), arguments: parts.map(argument) };
}

function explanation(entry: Entry): Value.Explanation {
  return {
    text: textOf(entry),
    messages: partsOf(entry).map(message),
    cells: numbers(entry, C.LIST_CELLS),
    cages: numbers(entry, C.LIST_CAGES),
    rules: numbers(entry, C.LIST_RULES),
  };
}

function houses(entry: Entry): Value.House[] {
  const codes = Enum.houseKindCodes;
  return numbers(entry, C.LIST_HOUSES).map((house) => {
    // Every other kind starts at a multiple of 100.
    const index = house === codes.anti_diagonal ? 0 : house % 100;
    return { kind: nameOf(codes, house - index), index };
  });
}

export function conflict(entry: Entry): Value.Conflict {
  return { kind: nameOf(Enum.conflictKindCodes, kindOf(entry)), ...explanation(entry) };
}

export function violation(entry: Entry): Value.Violation {
  const kind = nameOf(Enum.violationKindCodes, kindOf(entry));
  return { kind, ...explanation(entry), houses: houses(entry) };
}

export function step(entry: Entry): Value.Step {
  const digits = (list: number): Value.CellDigit[] =>
    pairs(numbers(entry, list), (cell, digit) => ({ cell, digit }));
  return {
    technique: nameOf(Enum.techniqueCodes, kindOf(entry)),
    ...explanation(entry),
    houses: houses(entry),
    placements: digits(C.LIST_PLACEMENTS),
    eliminations: digits(C.LIST_ELIMINATIONS),
    erasures: digits(C.LIST_CHANGES).flatMap(({ cell, digit }) => (digit ? [] : [cell])),
    roles: pairs(numbers(entry, C.LIST_ROLES), (cell, role) => ({
      cell,
      role: nameOf(Enum.roleCodes, role),
    })),
  };
}

export function position(entry: Entry): Value.Position {
  const marks = numbers(entry, C.LIST_MARKS).map(digitsOf);
  return { entries: numbers(entry, C.LIST_ENTRIES), marks };
}

export function lesson(entry: Entry): Value.Lesson {
  const technique = nameOf(Enum.techniqueCodes, kindOf(entry));
  return { technique, title: textOf(entry), explanation: textOf(partsOf(entry)[0]) };
}

export function note(entry: Entry): Value.Note {
  return { kind: nameOf(Enum.noteKindCodes, kindOf(entry)), text: textOf(entry) };
}

export function placeOfError(entry: Entry): ErrorDetails {
  const [line, column] = numbers(entry, C.LIST_PLACE);
  return { line, column, cage: numbers(entry, C.LIST_CAGES)[0] };
}

const DRAFT_STATUSES: Record<number, Value.Repair["status"]> = {
  [C.REPAIR_UNIQUE]: "ok",
  [C.REPAIR_NO_SOLUTION]: "no_solution",
  [C.REPAIR_MULTIPLE_SOLUTIONS]: "multiple_solutions",
};

/** `takeJson` writes a new puzzle's handle as JSON, and frees it. */
export function repair(entries: Entry[], takeJson: (handle: number) => string): Value.Repair {
  const about = (entry: Entry) => ({ text: textOf(entry), cells: numbers(entry, C.LIST_CELLS) });
  const suggestions = entries
    .filter((entry) => kindOf(entry) === C.REPAIR_SUGGESTION)
    .map((entry) => ({ ...about(entry), json: takeJson(native.killer_report_puzzle(...entry)) }));
  return { status: DRAFT_STATUSES[kindOf(entries[0])], ...about(entries[0]), suggestions };
}

export function reduction(entries: Entry[]): Value.Reduction {
  const clues = (kind: number): Value.Clues => {
    const [entry] = entries.filter((each) => kindOf(each) === kind);
    return {
      cages: numbers(entry, C.LIST_CAGES),
      givens: numbers(entry, C.LIST_CELLS),
      rules: numbers(entry, C.LIST_RULES),
    };
  };
  return { removed: clues(C.REDUCE_REMOVED), redundant: clues(C.REDUCE_REDUNDANT) };
}
