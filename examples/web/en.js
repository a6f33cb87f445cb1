// The page's words in English. The type check makes every other language have the same entries.

/** @import { DigitSet, RuleKind } from "killer-sudoku-wasm" */

/** @type {(count: number, noun: string) => string} */
const several = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  title: "Killer Sudoku",
  play: "Play",
  draw: "Draw",
  language: "Language",
  darkTheme: "Dark theme",
  translationNote: "",
  comma: ", ",
  colon: ": ",

  // Loading, saving and long work
  loading: "Loading…",
  cannotLoad: "The puzzle engine could not be loaded. ",
  workerFailed: "The background worker failed. ",
  refused: "That could not be done. ",
  tryAgain: "Try again",
  close: "Close",
  stop: "Stop",
  stopped: "Stopped.",
  seconds: (/** @type {number} */ count) => `${count} s`,
  generating: "Making a puzzle…",
  thinking: "Looking for a hint…",
  checking: "Checking the puzzle…",
  filling: "Finding sums…",
  unsaved:
    "Your work is not saved, so keep this page open. The browser's storage is full or turned off.",
  damaged: "A save is damaged. It is kept under “Saved games and drafts” until you delete it.",
  saved: "Saved games and drafts",
  filled: (/** @type {number} */ count, /** @type {number} */ all) => `${count} of ${all} filled`,
  draftOf: (/** @type {number} */ cages) => `draft of ${several(cages, "cage")}`,
  downloadDamaged: "Download a damaged save",
  remove: "Delete",
  confirmRemove: "Delete this for good?",

  // Sharing
  openFile: "Open a file",
  copyText: "Copy text",
  copyLink: "Copy link",
  copied: "Copied.",
  copyByHand: "Copy this:",
  badAddress: "The puzzle in this address is damaged or cut short, so it was not opened. ",
  tooLong: (/** @type {number} */ most) =>
    `That text was not opened. This page reads one puzzle of up to ${several(most, "character")}. `,

  // Playing
  digits: "Digits",
  pencil: "Pencil",
  fillMarks: "Fill marks",
  erase: "Erase",
  undo: "Undo",
  redo: "Redo",
  zoom: "Zoom",
  hint: "Hint",
  moreHint: "More",
  apply: "Apply",
  pencilIn: "Pencil it in",
  back: "Back",
  next: "Next",
  closeHint: "Close the hint",
  step: (/** @type {number} */ step, /** @type {number} */ all) => `Step ${step} of ${all}`,
  partialMarks: "My marks are only notes, which hints should ignore",
  kind: "Kind of puzzle",
  killer: "Killer",
  greaterThan: "Greater-Than",
  killerX: "Killer-X",
  level: "Level",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", extreme: "Extreme" },
  newGame: "New game",
  editGame: "Open in Draw",
  cageOf: (/** @type {number} */ sum) => `Cage of ${sum}:`,
  more: (/** @type {number} */ count) => (count ? `and ${count} more` : ""),
  nothingFits: "nothing fits",
  solved: "Solved. Well done!",
  gameKept: "Your last game is saved. ",
  goBack: "Go back to it",
  otherTab: "The game went on in another tab. Here it is, without your last move.",
  noHints: {
    no_solution: "This puzzle has no solution, and so no hints. “Open in Draw” shows why.",
    multiple_solutions:
      "This puzzle has several solutions, and so no hints. “Open in Draw” says more.",
  },
  howToPlay: "How to play",
  basics:
    "Each row, column and heavily outlined area holds every digit once. A cage's digits total its sum, and differ unless it is marked *.",
  playHelp: `In a hint, r2c5 is the cell in row 2 and column 5. Point at an underlined name, or tap it, to see it on the board.
The arrow keys move, digits enter and Delete erases. For 10 to 16, type both figures, or A to G. P is the pencil, and M fills in marks. H gives a hint or more of it, and Shift+H goes back. Ctrl+Z undoes, and Ctrl+Y redoes.`,

  // Drawing
  closeCage: "Close cage",
  playDraft: "Play it",
  side: "Size of a new grid",
  newDraft: "New grid",
  fillSums: "Fill in the missing sums",
  source: "Or type it, or paste a link, a forum code or JSON:",
  markCells: "Drag over a cage's cells, then type its sum.",
  typeSum: (/** @type {number} */ cells, /** @type {string} */ typed) =>
    `Sum of ${several(cells, "cell")}: ${typed}_`,
  cannotTotal: (/** @type {number} */ cells, /** @type {number} */ sum) =>
    `A cage of ${several(cells, "cell")} cannot total ${sum}. Check its cells, and type the sum again.`,
  mendText: "Mend the text below, or undo it, before you draw.",
  /** @type {(total: number, whole: number, uncaged: number) => string} */
  tally: (total, whole, uncaged) =>
    `Total ${total} of ${whole} · ${uncaged ? `${several(uncaged, "cell")} uncaged` : "all caged"}`,
  unreadable: "The text cannot be read yet. ",
  verdicts: {
    ok: "It has one solution.",
    no_solution: "It has no solution.",
    multiple_solutions: "It has several solutions.",
  },
  count: (/** @type {number} */ count) => `It has ${several(count, "solution")}.`,
  over: (/** @type {number} */ count) => `It has over ${several(count, "solution")}.`,
  doubts: (/** @type {number} */ cells) => `They differ in the ${cells} yellow cells.`,
  countedDoubts: "A cell marked ×7 can take seven digits.",
  /** @type {(level: string, score: number, techniques: string[]) => string} */
  grade: (level, score, techniques) =>
    `${level}, with a score of ${score}. Techniques: ${techniques.join(", ") || "none"}.`,
  likeliestTypo: "Likeliest typo: ",
  faultIsShaded: "The fault lies among the red cells.",
  unusedRules: "Its drawings or rules in words were not used, and may change this.",
  howToDraw: "How to draw",
  drawHelp: `Drag over a cage's cells, or tap each one, and type its sum. The cage closes as soon as the sum is whole.
To change a cage, tap it. Then type another sum, erase it, or tap cells in and out and close it.
To set a puzzle, close each cage without a sum, and then fill in the sums. A sum of 0 takes a cage's sum away.
With a keyboard, Shift and the arrow keys mark cells, Space marks or unmarks one, Enter closes the cage, and Escape drops it.`,
  howToType: "How to type a puzzle",
  typeHelp:
    "A cage is its sum and its cells, where r1c2 is row 1, column 2. The other lines are optional.",
  typeExample: `size: 9
17: r1c1 r1c2
?: r2c1 r3c1   # no sum
givens: r5c5=4
diagonals: both
cage_greater: r1c1 r2c1
thermometer: r7c1 r7c2 r8c2
anti_knight`,

  // The board, for a screen reader
  place: (/** @type {number} */ row, /** @type {number} */ column) =>
    `Row ${row}, column ${column}`,
  box: (/** @type {number} */ box) => `box ${box}`,
  region: (/** @type {string} */ cell) => `the region at ${cell}`,
  given: (/** @type {number} */ digit) => (digit ? `given ${digit}` : ""),
  /** @type {(cage: number, sum: number | null, cells: number) => string} */
  inCage: (cage, sum, cells) => `cage ${cage}: ${sum ?? "no sum"} in ${several(cells, "cell")}`,
  /** @type {(rule: number, name: string, cell: number, cells: number) => string} */
  inRule: (rule, name, cell, cells) => `rule ${rule}: ${name}, cell ${cell} of ${cells}`,
  empty: "empty",
  marks: (/** @type {DigitSet} */ digits) => `pencil marks ${digits.join(" ")}`,
  canBe: (/** @type {DigitSet} */ digits) => `can be ${digits.join(" or ")}`,
  shades: {
    mistake: "mistake",
    area: "in the hint's area",
    premise: "in the hint's reason",
    witness: "in the hint's reason",
    placed: "the hint's answer",
    narrowed: "narrowed by the hint",
    marked: "marked",
    uncaged: "in no cage",
    suspect: "may be at fault",
    doubt: "in doubt",
  },

  // Each further rule's name, and what it means
  diagonals: {
    main: ["Diagonal", "the one from the top left holds every digit once."],
    anti: ["Diagonal", "the one from the top right holds every digit once."],
    both: ["Diagonals", "each holds every digit once."],
  },
  /** @type {Record<RuleKind, string[]>} */
  rules: {
    cage_greater: ["Sign between cages", "it points at the smaller total."],
    cage_equal: ["Equals sign", "the two cages have the same total."],
    house: ["Shaded region", "it holds every digit once."],
    windoku: ["Windoku", "each shaded window holds every digit once."],
    disjoint_groups: ["Disjoint groups", "cells at the same place in their boxes differ."],
    anti_knight: ["Anti-knight", "cells that are a knight's move apart differ."],
    anti_king: ["Anti-king", "cells that are a king's move apart differ."],
    odd: ["Grey circle", "its digit is odd."],
    even: ["Grey square", "its digit is even."],
    thermometer: ["Thermometer", "the digits rise from the bulb."],
    greater_than: ["Sign in a circle", "it points at the smaller digit."],
    minimum: ["Minimum", "a cell with inward arrowheads is less than its neighbours without."],
    maximum: ["Maximum", "a cell with outward arrowheads is more than its neighbours without."],
    white_dot: ["White dot", "the digits differ by 1, or by the number on it."],
    black_dot: ["Black dot", "one digit is the other times 2, or times the number on it."],
    x: ["X", "the two digits total 10."],
    v: ["V", "the two digits total 5."],
    whisper: ["Green line", "each step is at least its number, or else half the largest digit."],
    palindrome: ["Thin grey line", "it reads the same from both ends."],
    non_consecutive: ["Non-consecutive", "neighbours never differ by 1."],
    all_white_dots: ["All white dots", "neighbours with no dot never differ by 1."],
    all_black_dots: ["All black dots", "of neighbours with no dot, neither is twice the other."],
    all_xv: ["Every X and V", "neighbours with neither never total 10 or 5."],
    little_killer: ["Little killer", "a number outside is the total of its diagonal."],
    arrow: ["Arrow", "its digits total the one in its circle."],
    renban: ["Purple line", "it holds consecutive digits in any order."],
    weighted_sum: ["Weighted sum", "some cells count more than once in a total."],
  },
};
