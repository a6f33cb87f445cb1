// The entry for a page that says where the module is and when to load it. It names no file and has
// no top-level await, so it asks nothing of a bundler.

import { useWebWorkers } from "./browser-threads.js";
import workerText from "./browser-worker.text.js";

export * from "./index.js";
export { load } from "./load.js";

let address: string | undefined;

useWebWorkers(() => {
  address ??= URL.createObjectURL(new Blob([workerText], { type: "text/javascript" }));
  return new Worker(address);
});
