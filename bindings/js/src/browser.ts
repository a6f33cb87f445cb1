// The package's entry in a page. Bundlers find the worker by this form of `new URL`.

import { useWebWorkers } from "./browser-threads.js";
import "./load-browser.js";

export * from "./index.js";

useWebWorkers(
  () => new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" }),
);
