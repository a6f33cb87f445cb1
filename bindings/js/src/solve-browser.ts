// The solving entry in a page.

import "./load-browser.js";

export * from "./solve.js";
