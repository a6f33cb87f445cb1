// Apps that are bundled by Next.js and esbuild. Each counts the 288 grids of 4x4 Sudoku twice: with
// the solving entry, and in a worker.

import { equal, match } from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { buildSync } from "esbuild";
import { preview } from "vite";
import { onPage, quiet, urlOf } from "./browser.js";

/** It is outside the project, so that nothing is found in the project's node_modules. */
const folder = mkdtempSync(join(tmpdir(), "bundlers-"));
after(() => rmSync(folder, { recursive: true }));

const showsCounts = (url) =>
  onPage(url, async (page) => equal(await page.textContent("output"), "288 288"));

describe("a Next.js app with no configuration", () => {
  const cwd = join(folder, "next");
  const options = { cwd, env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } };
  const next = join(cwd, "node_modules/next/dist/bin/next");

  before(() => {
    cpSync(new URL("next", import.meta.url), cwd, { recursive: true });
    const install = ["install", "--ignore-scripts", "--prefer-offline", process.env.KILLER_TARBALL];
    execFileSync("npm", install, options);
  });

  async function addressOf(server) {
    for await (const line of createInterface(server.stdout)) {
      const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (address) return address;
    }
    throw new Error("Next.js did not start");
  }

  for (const bundler of ["turbopack", "webpack"]) {
    test(`works on the server and the client under ${bundler}`, async () => {
      execFileSync(process.execPath, [next, "build", `--${bundler}`], options);
      const start = [next, "start", "--hostname", "127.0.0.1", "--port", "0"];
      const server = spawn(process.execPath, start, options);
      const ended = once(server, "exit");
      try {
        const address = await addressOf(server);
        for (const side of ["server", "client"]) await showsCounts(`${address}/${side}`);
      } finally {
        server.kill();
        await ended;
      }
    });
  }
});

describe("esbuild", () => {
  function bundle(contents, options) {
    buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, ...options });
  }

  async function servePage(name, contents, options, body) {
    const outDir = join(folder, name);
    mkdirSync(outDir);
    writeFileSync(join(outDir, "index.html"), '<script type="module" src="main.js"></script>');
    bundle(contents, { outfile: join(outDir, "main.js"), ...options });
    const host = await preview({ ...quiet, build: { outDir } });
    await body(urlOf(host)).finally(() => host.close());
  }

  const PAGE = `
    import { load, Puzzle } from "killer-sudoku-wasm/manual";
    import wasm from "killer-sudoku-wasm/killer.wasm";
    import * as lean from "killer-sudoku-wasm/solve/manual";
    import leanWasm from "killer-sudoku-wasm/solve/killer.wasm";

    Promise.all([load(wasm), lean.load(leanWasm)]).then(async () => {
      const counts = [new lean.Puzzle(2, 2).count(), await new Puzzle(2, 2).inWorker().count()];
      document.body.innerHTML = "<output>" + counts.join(" ") + "</output>";
    });`;

  for (const loader of ["file", "binary"]) {
    test(`a page loads the module that the ${loader} loader gives it`, () =>
      servePage(loader, PAGE, { loader: { ".wasm": loader }, target: "es2020" }, showsCounts));
  }

  test("a page is told to load first, and where a module is missing", () => {
    const page = `
      import { load, Puzzle } from "killer-sudoku-wasm/manual";
      const calls = [(async () => new Puzzle())(), load("missing.wasm")];
      Promise.allSettled(calls).then((ends) => {
        document.body.innerHTML = "<output>" + ends.map((end) => end.reason) + "</output>";
      });`;
    return servePage("mistaken", page, {}, (url) =>
      onPage(url, async (shown) =>
        match(await shown.textContent("output"), /await its `load`.*cannot load .*missing\.wasm/),
      ),
    );
  });

  for (const [format, name] of Object.entries({ cjs: "server.cjs", esm: "server.mjs" })) {
    test(`a bundle for Node as ${format} needs no other file`, () => {
      const program = `
        import { Puzzle } from "killer-sudoku-wasm";
        import * as lean from "killer-sudoku-wasm/solve/manual";
        Promise.all([lean.load("unused"), new Puzzle(2, 2).inWorker().count()])
          .then(([, count]) => console.log(new lean.Puzzle(2, 2).count() + " " + count));`;
      bundle(program, { platform: "node", format, outfile: join(folder, name) });
      equal(execFileSync(process.execPath, [name], { cwd: folder, encoding: "utf8" }), "288 288\n");
    });
  }
});
