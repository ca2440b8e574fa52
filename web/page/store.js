// Keeps work in the browser. Each puzzle has a key of its own, so that tabs do not overwrite
// each other's. Work of another version is left as it is.

/**
 * @typedef {import("./engine.js").Puzzle} Puzzle
 * @typedef {{entries: string, centre: string[], corner: string[]}} Progress
 * @typedef {Progress & {version: number, key: string, puzzle: Puzzle, grade?: string, updated: number}} Work
 * @typedef {{language?: "en" | "es", theme?: "light" | "dark", automatic?: boolean, clashes?: boolean,
 *   kind?: string, grade?: string, current?: string}} Settings
 */

export const VERSION = 1;
export const GRADES = /** @type {const} */ (["easy", "medium", "hard", "expert", "extreme"]);
const WORK = "jaula.work.";
const SETTINGS = "jaula.settings";

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns Whether it was saved.
 */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {Settings} */
export const settings = { ...read(SETTINGS) };

/** @param {Settings} changes */
export function changeSettings(changes) {
  write(SETTINGS, { ...Object.assign(settings, changes), version: VERSION });
}

/**
 * @param {Puzzle} puzzle
 * @returns {Work}
 */
export function newWork(puzzle) {
  const count = puzzle.size ** 2;
  return {
    version: VERSION,
    key: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    puzzle,
    entries: ".".repeat(count),
    centre: Array(count).fill(""),
    corner: Array(count).fill(""),
    updated: Date.now(),
  };
}

/**
 * @param {Partial<Progress>} progress From a link or from storage, and so not to be trusted.
 * @param {number} size
 */
export function isProgress({ entries, centre, corner }, size) {
  const areMarks = (/** @type {unknown} */ marks) =>
    Array.isArray(marks) &&
    marks.length === size ** 2 &&
    marks.every((digits) => typeof digits === "string" && new RegExp(`^[1-${size}]{0,9}$`).test(digits));
  const isGrid = typeof entries === "string" && new RegExp(`^[.1-${size}]{${size ** 2}}$`).test(entries);
  return isGrid && areMarks(centre) && areMarks(corner);
}

/**
 * @param {any} work From storage or from a file.
 * @returns {work is Work}
 */
export function isWork(work) {
  const isKnown = work?.version === VERSION && [4, 6, 9].includes(work.puzzle?.size);
  return isKnown && isProgress(work, work.puzzle.size) && [undefined, ...GRADES].includes(work.grade);
}

/**
 * What makes two pieces of work the same.
 * @param {Work} work
 */
export function stateOf({ puzzle, entries, centre, corner }) {
  return JSON.stringify([puzzle, entries, centre, corner]);
}

let hasAskedToKeep = false;

/** A browser may otherwise clear its storage when short of room. Some ask the person first. */
export function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** @param {Work} work */
export function save(work) {
  return write(WORK + work.key, work);
}

/** @param {Work} work */
export function remove(work) {
  localStorage.removeItem(WORK + work.key);
}

/**
 * @param {string} key
 * @returns {Work | undefined}
 */
export function savedWork(key) {
  const work = read(WORK + key);
  return isWork(work) ? work : undefined;
}

/** The newest first. */
export function allWork() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(WORK));
    return keys
      .flatMap((key) => savedWork(key.slice(WORK.length)) ?? [])
      .sort((a, b) => b.updated - a.updated);
  } catch {
    return [];
  }
}

/** @param {(key: string) => void} listener Called when another tab saves some work. */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(WORK) && listener(key.slice(WORK.length)));
}
