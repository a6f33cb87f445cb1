import { parentPort } from "node:worker_threads";
import type { Job } from "./jobs.js";
import { serve } from "./serve.js";

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await serve(job)));
