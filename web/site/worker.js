// Runs the engine off the page's thread. It is sent a part of the engine, and then requests.

import { PuzzleError, start } from "./instance.js";

/** @type {Promise<ReturnType<typeof start>>} */
let engine;

addEventListener("message", async ({ data: { part, module, route, request } }) => {
  if (module)
    return void (engine = import(`./wasm/${part}.js`).then((bindings) => start(bindings.default, module)));
  try {
    postMessage({ answer: (await engine)(route, request) });
  } catch (error) {
    postMessage(error instanceof PuzzleError ? { refusal: error.message } : { fault: String(error) });
  }
});
