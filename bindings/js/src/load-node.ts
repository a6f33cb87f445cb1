// Loads the module in Node. It is carried as text, since a bundle for a server has no files beside it.

import base64 from "./killer.text.js";
import { instantiateAtOnce } from "./module.js";

instantiateAtOnce(new WebAssembly.Module(Buffer.from(base64, "base64")));
