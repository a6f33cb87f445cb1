import type { Job } from "./jobs.js";
import { serve } from "./serve.js";

// A rejection would not reach the page, but a reported error does.
self.onmessage = (event: MessageEvent<Job>) =>
  serve(event.data).then((reply) => postMessage(reply), reportError);
