import { useThreads } from "./jobs.js";

export function useWebWorkers(start: () => Worker): void {
  useThreads(globalThis.navigator?.hardwareConcurrency ?? 1, () => {
    const worker = start();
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
}
