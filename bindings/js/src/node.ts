// The package's entry in Node.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { useThreads } from "./jobs.js";
import "./load-node.js";

export * from "./index.js";

useThreads(() => {
  // Some of the program's options, such as --input-type, would stop a worker from starting.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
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
