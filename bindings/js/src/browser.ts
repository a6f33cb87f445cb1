// The package's entry in a page. Bundlers find the worker by this form of `new URL`.

import { useThreads } from "./jobs.js";
import "./load-browser.js";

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
