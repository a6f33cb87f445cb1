// The solving entry in Node.

import "./load-node.js";

export * from "./solve.js";
