// Loads the module in Node.

import { readFile } from "node:fs/promises";
import { instantiate } from "./module.js";

const bytes = await readFile(new URL("./killer.wasm", import.meta.url));
await instantiate(await WebAssembly.compile(bytes));
