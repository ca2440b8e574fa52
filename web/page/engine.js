// Every call to the engine. Only `host.js` knows where that runs.

import { send } from "./host.js";
import { language } from "./words.js";

/**
 * @typedef {import("../package/index.js").Cage} Cage
 * @typedef {import("../package/index.js").Clue} Clue
 * @typedef {import("../package/index.js").Explanation} Explanation
 * @typedef {import("../package/index.js").Frame} Frame
 * @typedef {import("../package/index.js").Hint} Hint
 * @typedef {import("../package/index.js").Item} Item
 * @typedef {import("../package/index.js").Layout} Layout
 * @typedef {import("../package/index.js").Move} Move
 * @typedef {import("../package/index.js").Position} Position
 * @typedef {import("../package/index.js").Problem} Problem
 * @typedef {import("../package/index.js").Puzzle} Puzzle
 * @typedef {import("../package/index.js").Readings} Readings
 * @typedef {import("../package/index.js").RuleKind} RuleKind
 * @typedef {import("../package/index.js").Status} Status
 * @typedef {import("../package/index.js").Step} Step
 */

/** @typedef {{file: string, media_type: string, warnings?: string[]}} Printed */

/**
 * What a host offers. It throws if it has no answer.
 * @callback Send
 * @param {string} route
 * @param {Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<{answer?: any, refusal?: string}>}
 */

/**
 * Each route's request and answer.
 * @typedef {object} Routes
 * @property {[{puzzle: Puzzle}, Layout]} board
 * @property {[{puzzle: Puzzle, entries: string, selected: string[]}, Position]} position
 * @property {[{puzzle: Puzzle, limit?: number, timeout?: number}, {solutions: string[], complete: boolean}]} solve
 * @property {[{puzzle: Puzzle}, {candidates: string[], complete: boolean}]} candidates
 * @property {[{puzzle: Puzzle}, {status: Status | null, problems: Problem[]}]} check
 * @property {[{puzzle: Puzzle, timeout?: number}, import("../package/index.js").Difficulty]} grade
 * @property {[{puzzle: Puzzle, entries: string, marks: string, next: string}, Hint]} hint
 * @property {[{puzzle: Puzzle, method: string}, Explanation]} explain
 * @property {[{kind: string, grade: string, size?: number, seed?: number, symmetry?: string}, Puzzle]} generate
 * @property {[({puzzle: Puzzle | string} | {file: string}) & {keep_going?: boolean}, Readings]} read
 * @property {[{file: string, corners?: number[][], size?: number}, import("../package/index.js").Scan]} scan
 * @property {[{puzzle: Puzzle, to: string}, {text: string, warnings?: string[]}]} convert
 * @property {[{puzzle: Puzzle | Puzzle[], format: string, solutions: boolean, timeout?: number, base64: true}, Printed]} render
 */

/**
 * The engine's refusals and warnings are clauses.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause.replace(/^(?!r\d)./, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
}

/** What was asked is understood and cannot be done, so trying again is no use. */
export class Refusal extends Error {}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route][0]} request
 * @param {AbortSignal} [signal] Stops the work, and makes sure that its answer is never used.
 * @returns {Promise<Routes[Route][1]>}
 */
export async function ask(route, request, signal) {
  const { answer, refusal } = await send(route, { ...request, lang: language() }, signal);
  signal?.throwIfAborted();
  if (refusal !== undefined) throw new Refusal(sentence(refusal));
  return answer;
}

/** Runs one task at a time: starting another cancels the one before. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /**
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   * @param {(error: Error) => unknown} onFailure Not called for a task that was cancelled.
   */
  run(task, onFailure) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    task(signal).catch((error) => signal.aborted || onFailure(error));
  }
}
