// Where the engine runs on the static site: in workers. The build puts this in place of the page's own.
//
// A running worker cannot be told to stop without shared memory, which would need special headers
// from the host. So each request has a worker to itself, and cancelling ends that worker.

import { compiled, partFor } from "./parts.js";
import { say } from "../page/words.js";

/**
 * @typedef {import("./parts.js").Part} Part
 * @typedef {{answer?: string, refusal?: string, fault?: string}} Message
 */

/** In seconds, as on the server. */
const TIME_LIMIT = 20;
/** Milliseconds for cancelled work to end by itself, which is cheaper than a new worker. */
const GRACE = 100;
/** The board and the position are asked for together. The reader would hold on to much memory. */
const MOST_IDLE = { core: 2, full: 1, reader: 0 };

/** This host is never away. */
export const hostEvents = new EventTarget();
/** @type {Record<Part, Worker[]>} */
const idle = { core: [], full: [], reader: [] };

/** @param {Part} part */
async function hire(part) {
  const module = await compiled[part]();
  const waiting = idle[part].pop();
  if (waiting) return waiting;
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage({ part, module });
  return worker;
}

/**
 * @param {Part} part
 * @param {Worker} worker
 * @param {{route: string, request: string}} job
 * @param {AbortSignal} [signal]
 * @returns {Promise<Message>}
 */
function run(part, worker, job, signal) {
  return new Promise((resolve, reject) => {
    let ending = 0;
    const cancel = () => {
      ending = setTimeout(() => worker.terminate(), GRACE);
      reject(signal?.reason);
    };
    const finish = (/** @type {Message} */ message) => {
      clearTimeout(ending);
      signal?.removeEventListener("abort", cancel);
      if (message.fault || idle[part].length >= MOST_IDLE[part]) worker.terminate();
      else idle[part].push(worker);
      resolve(message);
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = (event) => finish({ fault: event.message ?? "the worker did not start" });
    worker.postMessage(job);
    if (signal?.aborted) cancel();
    else signal?.addEventListener("abort", cancel);
  });
}

/** Starts to load the reader of pictures. A failure shows when it is asked. */
export function prepareReader() {
  compiled.reader().catch(() => {});
}

/** @type {import("../page/engine.js").Send} */
export async function send(route, request, signal) {
  const part = partFor(route, request);
  const worker = await hire(part).catch((cause) => {
    throw new Error(say(cause instanceof WebAssembly.CompileError ? "oldBrowser" : "notLoaded"), { cause });
  });
  const job = { route, request: JSON.stringify({ timeout: TIME_LIMIT, ...request }) };
  const { answer, refusal, fault } = await run(part, worker, job, signal);
  if (refusal !== undefined) return { refusal };
  if (answer === undefined) throw new Error(say("engineFailed"), { cause: fault });
  return { answer: JSON.parse(answer) };
}
