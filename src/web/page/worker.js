// The worker: it answers each command with its outcome, or with why there is none.
import { execute } from "./engine.js";

self.addEventListener("message", async ({ data }) => {
  try {
    self.postMessage({ outcome: await execute(data.module, data.command) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
});
