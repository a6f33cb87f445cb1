// Shows a game, and any hint on it.

/** @import { Game } from "./game.js" */
/** @import { Hint } from "./hint.js" */
import { paintCells } from "./board.js";
import { all, byId, enable, make, paragraph, say } from "./dom.js";
import { withNames } from "./names.js";
import { settings } from "./settings.js";
import { words } from "./words.js";

const MOST_COMBINATIONS = 12;

/**
 * @param {Game} game
 * @param {Hint | undefined} hint
 * @param {number[]} mistakes
 */
function showCells({ puzzle, position: { entries, marks } }, hint, mistakes) {
  const givens = puzzle.givens();
  paintCells(settings.selected, (cell) => {
    const shade = hint ? hint.shadeOf(cell) : mistakes.includes(cell) ? "mistake" : undefined;
    // The picture has the givens.
    if (givens[cell]) return { shade };
    if (entries[cell]) return { shade, digit: entries[cell], spoken: `${entries[cell]}` };
    const spoken = marks[cell].length ? words.marks(marks[cell]) : words.empty;
    return { shade, marks: marks[cell], struck: hint?.struckIn(cell), spoken };
  });
}

/** The ways to fill the selected cell's cage, if that has a sum of different digits. */
function combinations(/** @type {Game} */ { puzzle, position }) {
  const cages = puzzle.cages();
  const index = cages.findIndex(
    ({ sum, cells, options }) =>
      sum && cells.includes(settings.selected) && !options.includes("repeats"),
  );
  if (index < 0) return [];
  const sets = puzzle.cageCombinations(index, position.entries);
  const chips = sets.slice(0, MOST_COMBINATIONS).map((set) => make("span", {}, set.join("+")));
  const rest = sets.length ? words.more(sets.length - chips.length) : words.nothingFits;
  return [make("b", {}, words.cageOf(cages[index].sum ?? 0)), ...chips, rest];
}

/**
 * What the first step's technique is.
 * @param {Game} game
 * @param {Hint} hint
 */
function lesson({ puzzle }, { step }) {
  const found = puzzle.techniques().find(({ technique }) => technique === step.technique);
  return make("p", { className: "help" }, found?.explanation ?? "");
}

function showStepper(/** @type {Hint | undefined} */ hint) {
  // A button that is hidden would take the keyboard's focus with it.
  if (!hint && byId("stepper").contains(document.activeElement)) byId("hint").focus();
  byId("stepper").hidden = !hint;
  byId("card").classList.toggle("hinting", Boolean(hint));
  say("hint-label", hint ? (hint.isAtEnd ? words.apply : words.moreHint) : words.hint);
  if (!hint) return;
  say("step-number", words.step(hint.number, hint.steps.length));
  say("apply", hint.step.eliminations.length && !hint.isAtEnd ? words.pencilIn : words.apply);
  enable("back", hint.page);
  enable("apply", hint.page);
  enable("next", !hint.isAtEnd);
}

function showButtons(/** @type {Game} */ { position, moves, undone }) {
  byId("pencil").ariaPressed = `${settings.isPencil}`;
  for (const [index, key] of all("#keypad button").entries()) {
    const isMarked = position.marks[settings.selected].includes(index + 1);
    key.ariaPressed = settings.isPencil ? `${isMarked}` : null;
  }
  enable("undo", moves.length);
  enable("redo", undone.length);
}

/**
 * @param {Game} game
 * @param {Hint | undefined} hint
 * @param {HTMLElement[]} notices
 */
export function showGame(game, hint, notices) {
  const { finished, violations } = game.puzzle.check(game.position.entries);
  const mistakes = violations.flatMap(({ cells }) => cells);
  showCells(game, hint, mistakes);
  showStepper(hint);
  showButtons(game);
  say("combinations", ...(hint || finished ? [] : combinations(game)));
  if (hint) {
    say("advice", hint.paragraph(), hint.page ? "" : lesson(game, hint));
  } else if (finished) {
    say("advice", make("p", { className: "good" }, words.solved));
  } else {
    const broken = violations.map(({ messages }) => paragraph(...withNames(messages)));
    say("advice", ...notices, ...broken);
  }
}
