// Run in the built package. Writes each file that an entry carries as text, where no bundler can
// lose it.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

function embed(name, text) {
  writeFileSync(`dist/${name}.text.js`, `export default ${JSON.stringify(text)};\n`);
}

for (const name of ["killer", "solve/killer"]) {
  embed(name, readFileSync(`dist/${name}.wasm`, "base64"));
}
for (const platform of ["node", "browser"]) {
  const entryPoints = [`dist/${platform}-worker.js`];
  const built = buildSync({ entryPoints, platform, bundle: true, minify: true, write: false });
  embed(`${platform}-worker`, built.outputFiles[0].text);
}
