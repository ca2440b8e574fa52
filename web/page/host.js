// Where the engine runs under `jaula serve`: on the server. The static site has its own in `site/`.

import { say } from "./words.js";

/** Fires "back" when an engine that did not answer does so again. */
export const hostEvents = new EventTarget();
let isAway = false;

async function awaitReturn() {
  if (isAway) return;
  isAway = true;
  while (isAway) {
    await new Promise((wake) => setTimeout(wake, 1000));
    isAway = !(await fetch("icon.svg", { method: "HEAD" }).catch(() => undefined))?.ok;
  }
  hostEvents.dispatchEvent(new Event("back"));
}

/** The server is always ready to read a picture. */
export function prepareReader() {}

/** @type {import("./engine.js").Send} */
export async function send(route, request, signal) {
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(request), signal });
    answer = await response.json();
  } catch (cause) {
    signal?.throwIfAborted();
    awaitReturn();
    throw new Error(say("unreachable"), { cause });
  }
  if (response.status === 422) return { refusal: answer.error };
  if (!response.ok) throw new Error(answer.error);
  return { answer };
}
