// The package's entry in Node.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { useThreads } from "./jobs.js";
import "./load-node.js";
import workerText from "./node-worker.text.js";

export * from "./index.js";
// This is the manual entry too, so that a server can run a page's code.
export { load } from "./load.js";

useThreads(availableParallelism(), () => {
  // Some of the program's options, such as --input-type, would stop a worker from starting.
  const worker = new Worker(workerText, { eval: true, execArgv: [] });
  return {
    async ask(job) {
      // Only a busy worker keeps the program running.
      worker.ref();
      worker.postMessage(job);
      const [reply] = await once(worker, "message");
      worker.unref();
      return reply;
    },
    end: () => void worker.terminate(),
  };
});
