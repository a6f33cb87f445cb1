// Loads the module in a page. Bundlers find its file by this form of `new URL`.

import { instantiate } from "./module.js";

const response = await fetch(new URL("./killer.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
// Compiling it as a stream would need a media type that some hosts do not send.
await instantiate(await WebAssembly.compile(await response.arrayBuffer()));
