// The solving entry for a page that says where the module is and when to load it.

export { load } from "./load.js";
export * from "./solve.js";
