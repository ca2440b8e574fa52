// Every call to the engine. Nothing else knows that there is a server.

import { language, say } from "./words.js";

/**
 * @typedef {{sum?: number, cells: string[]}} Cage
 * @typedef {{id?: string | number, size: number, rules?: string[], givens?: string, cages?: Cage[],
 *   regions?: string[][], extra_regions?: string[][], allowed?: {cell: string, digits: string}[]}} Puzzle
 * @typedef {{message: string, cells: string[], mended?: Puzzle}} Problem
 * @typedef {{kind: "lines", segments: number[][], width: number, dash: number[] | null, tone: string}
 *   | {kind: "text", text: string, x: number, y: number, size: number, tone: string}} Item
 * @typedef {{frame: Item[], windows: string[], total: number, whole: number, uncaged: string[],
 *   slips: Problem[]}} Layout
 * @typedef {{clashes: string[], solved: boolean, candidates: string[], sum: number | null,
 *   cages: {cells: string[], sum: number | null, combinations: string[]}[]}} Position
 * @typedef {{title: string, text: string, place: [string, number][], remove: [string, number][],
 *   iteration?: number, highlight?: {cells: string[], cages: string[][], houses: string[][]}}} Step
 * @typedef {{grid: string, candidates: string[]}} Frame
 * @typedef {{mistakes: string[], outcome: string, steps: Step[], frames: Frame[], stages: {
 *   mistakes: string | null, place: string | null, cells: string[], technique: string | null,
 *   ending: string | null}}} Hint
 * @typedef {{steps: Step[], frames: Frame[], ending: string, cages_left: string[][]}} Explanation
 * @typedef {"unique" | "several" | "none"} Status
 */

/**
 * Each route's request and answer.
 * @typedef {object} Routes
 * @property {[{puzzle: Puzzle}, Layout]} board
 * @property {[{puzzle: Puzzle, entries: string, selected: string[]}, Position]} position
 * @property {[{puzzle: Puzzle, limit?: number}, {solutions: string[], complete: boolean}]} solve
 * @property {[{puzzle: Puzzle}, {candidates: string[], complete: boolean}]} candidates
 * @property {[{puzzle: Puzzle}, {status: Status | null, problems: Problem[]}]} check
 * @property {[{puzzle: Puzzle}, {text: string}]} grade
 * @property {[{puzzle: Puzzle, entries: string}, Hint]} hint
 * @property {[{puzzle: Puzzle, method: string}, Explanation]} explain
 * @property {[{kind: string, grade: string, size?: number}, Puzzle]} generate
 * @property {[{puzzle: Puzzle | string} | {file: string}, {puzzles: Puzzle[], warnings: string[]}]} read
 * @property {[{puzzle: Puzzle, to: string}, {text: string}]} convert
 * @property {[{puzzle: Puzzle, format: string, solutions: boolean}, Blob]} render
 */

/** The engine understood the request, and cannot do it. */
export class Refusal extends Error {}

/** Fires "back" when an engine that did not answer does so again. */
export const engineEvents = new EventTarget();
let isAway = false;

async function awaitReturn() {
  if (isAway) return;
  isAway = true;
  while (isAway) {
    await new Promise((wake) => setTimeout(wake, 1000));
    isAway = !(await fetch("icon.svg", { method: "HEAD" }).catch(() => undefined))?.ok;
  }
  engineEvents.dispatchEvent(new Event("back"));
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route][0]} request
 * @param {AbortSignal} [signal] Stops the work, and makes sure that its answer is never used.
 * @returns {Promise<Routes[Route][1]>}
 */
export async function ask(route, request, signal) {
  const body = JSON.stringify({ ...request, lang: language() });
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { method: "POST", body, signal });
    answer = await (response.ok && route === "render" ? response.blob() : response.json());
  } catch (cause) {
    signal?.throwIfAborted();
    awaitReturn();
    throw new Error(say("unreachable"), { cause });
  }
  signal?.throwIfAborted();
  if (!response.ok) throw response.status === 422 ? new Refusal(answer.error) : new Error(answer.error);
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
