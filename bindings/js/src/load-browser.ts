// Loads the module in a page. Bundlers find its file by this form of `new URL`.

import { load } from "./load.js";

// Under Next.js this is no true URL.
await load(String(new URL("./killer.wasm", import.meta.url)));
