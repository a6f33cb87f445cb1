import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { Puzzle } from "killer-sudoku-wasm";
import { fails, loose, SMALL_TEXT, SOLUTION, small, TITLE } from "./fixtures.js";

function titled() {
  const puzzle = small();
  puzzle.setInfo("title", TITLE);
  return puzzle;
}

test("text", () => {
  deepEqual(Puzzle.parse(SMALL_TEXT).cages(), small().cages());
  deepEqual(Puzzle.parse(`\uFEFF${SMALL_TEXT.replaceAll("\n", "\r\n")}`).cages(), small().cages());
  for (const format of ["json", "text", "iss", "fpuzzles", "sudokupad"]) {
    deepEqual(Puzzle.parse(small().write(format)).onlySolution(), SOLUTION);
  }
  fails(() => small().write("3x3k"), "unsupported");
  equal(small().info("fingerprint"), "adde-a046-7ada-59b3");
  const puzzle = titled();
  puzzle.setInfo("solution", SOLUTION.join(""));
  puzzle.setInfo("meta", '{"a":1}');
  const again = Puzzle.parse(puzzle.write("json"));
  const fields = ["title", "solution", "meta"].map((field) => again.info(field));
  deepEqual(fields, [TITLE, SOLUTION.join(""), '{"a":1}']);
  puzzle.setInfo("solution", "");
  equal(JSON.parse(puzzle.write("json")).solution, undefined);
});

test("a long text keeps every character, wherever the reader's chunks end", () => {
  for (const padding of ["", "a", "aa", "aaa"]) {
    const note = padding + "🧩".repeat(10_000);
    const json = JSON.stringify({ ...JSON.parse(small().write("json")), meta: { note } });
    equal(JSON.parse(Puzzle.parse(json).info("meta")).note, note);
  }
});

test("read", () => {
  const [note] = Puzzle.read(titled().write("json")).notes;
  deepEqual([note.kind, note.text.includes(TITLE)], ["title", true]);
  fails(() => Puzzle.read("size: 4\n5: r1c1 r9c9"), "bad_text", { line: 2 });
  fails(() => Puzzle.read(SMALL_TEXT, "json"), "bad_text");
  fails(() => Puzzle.read(SMALL_TEXT, "nonsense"), "bad_argument");
});

test("read many", () => {
  const json = small().write("json");
  const text = [json, json.slice(0, 30), loose().write("json")].join("\n");
  const found = [...Puzzle.readAll(text)].map(
    ({ puzzle, error }) => puzzle?.count() ?? -error.line,
  );
  deepEqual(found, [1, -2, 3]);
  fails(() => [...Puzzle.readAll(text, "nonsense")], "bad_argument");
});

test("picture", () => {
  const svg = titled().render("svg");
  ok(svg.includes("<svg") && svg.includes("Größe &lt;4&gt; 🧩"));
  notEqual(titled().render("svg", SOLUTION), svg);
  const colors = small().cageColors();
  equal(colors.length, 6);
  notEqual(colors[0], colors[1]);
});

test("print", () => {
  equal(small().renderSvg(), small().render("svg"));
  notEqual(small().renderSvg({ look: ["black", "tinted"] }), small().renderSvg());
  ok(small().renderSvg({ caption: "a < b" }).includes("a &lt; b"));
  const loops = small().cageOutline(0, 0);
  deepEqual(
    loops.map((loop) => loop.map(({ x, y }) => `${x},${y}`).join(" ")),
    ["0,0 2,0 2,1 0,1"],
  );
});
