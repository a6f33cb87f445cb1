// Both solving entries in Node.

import "./load-node.js";

export * from "./solve-manual.js";
