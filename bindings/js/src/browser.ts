// The package's entry in a page. Bundlers find the two files by these forms of `new URL`.

import { useThreads } from "./jobs.js";
import { instantiate } from "./module.js";

export * from "./index.js";

useThreads(() => {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  return {
    ask: (job) =>
      new Promise((resolve, reject) => {
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = (event) => reject(new Error(event.message ?? "the worker did not load"));
        worker.postMessage(job);
      }),
    end: () => worker.terminate(),
  };
});

const response = await fetch(new URL("./killer.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
// Compiling it as a stream would need a media type that some hosts do not send.
await instantiate(await WebAssembly.compile(await response.arrayBuffer()));
