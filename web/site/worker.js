// Runs the engine off the page's thread. It is sent a part of the engine, and then requests.

import { PuzzleError, start } from "../package/instance.js";

/** @type {Promise<ReturnType<typeof start>>} */
let engine;

addEventListener("message", async ({ data: { part, module, route, request } }) => {
  if (module) {
    const address = new URL(`wasm/${part}.js`, import.meta.url).href;
    engine = import(address).then((bindings) => start(bindings.default, module));
    return;
  }
  try {
    postMessage({ answer: (await engine)(route, request) });
  } catch (error) {
    postMessage(error instanceof PuzzleError ? { refusal: error.message } : { fault: String(error) });
  }
});
