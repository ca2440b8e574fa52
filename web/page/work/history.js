// Undo and redo. An entry holds the parts of the work as they were before one change.

import { saveHistory, savedHistory } from "./store.js";
import { asWork, isSame } from "./work.js";

/**
 * @typedef {import("./work.js").Work} Work
 * @typedef {Record<string, unknown>} Entry With `null` for a part that was absent.
 * @typedef {"clues" | "progress"} Kind A player never takes back a clue, nor an editor a digit.
 */

const MOST_SAVED = 200;

/**
 * @param {Work} before
 * @param {Work} after
 * @returns {Entry}
 */
function wayBack(before, after) {
  /** @type {Entry[]} */
  const [old, now] = [before, after];
  const changed = Object.keys({ ...old, ...now }).filter((name) => !isSame(old[name], now[name]));
  return Object.fromEntries(changed.map((name) => [name, old[name] ?? null]));
}

/**
 * @param {Work} work
 * @param {Entry} entry
 */
function restored(work, entry) {
  const parts = Object.entries({ ...work, ...entry }).filter(([, part]) => part !== null);
  const old = asWork(Object.fromEntries(parts));
  // A name is no part of the history.
  return old && { ...old, puzzle: { ...old.puzzle, id: work.puzzle.id } };
}

/**
 * @param {Entry[]} entries
 * @param {Kind} kind
 */
function endsWith(entries, kind) {
  const last = entries.at(-1);
  return last !== undefined && (last.puzzle ? "clues" : "progress") === kind;
}

export class History {
  /** @type {Entry[]} */
  #past;
  /** @type {Entry[]} */
  #future;

  /** @param {string} key Of the work whose saved history this takes up. */
  constructor(key) {
    const saved = /** @type {any} */ (savedHistory(key));
    const entries = (/** @type {unknown} */ list) => (Array.isArray(list) ? list.filter(Boolean) : []);
    [this.#past, this.#future] = [entries(saved?.past), entries(saved?.future)];
  }

  /** @param {string} key */
  save(key) {
    if (this.#past.length + this.#future.length === 0) return;
    saveHistory(key, { past: this.#past.slice(-MOST_SAVED), future: this.#future.slice(-MOST_SAVED) });
  }

  /** @param {Kind} kind */
  canUndo(kind) {
    return endsWith(this.#past, kind);
  }

  /** @param {Kind} kind */
  canRedo(kind) {
    return endsWith(this.#future, kind);
  }

  /**
   * @param {Work} before
   * @param {Work} after
   * @param {boolean} continues Whether it is undone together with the last change.
   */
  record(before, after, continues) {
    this.#past.push({ ...wayBack(before, after), ...(continues && this.#past.pop()) });
    this.#future = [];
  }

  /** @param {Work} work */
  undo(work) {
    return this.#move(work, this.#past, this.#future);
  }

  /** @param {Work} work */
  redo(work) {
    return this.#move(work, this.#future, this.#past);
  }

  /**
   * Like `undo`, but for good.
   * @param {Work} work
   */
  retract(work) {
    return this.#move(work, this.#past, []);
  }

  /**
   * @param {Work} work
   * @param {Entry[]} from
   * @param {Entry[]} to
   */
  #move(work, from, to) {
    const entry = from.pop() ?? {};
    /** @type {Entry} */
    const parts = work;
    to.push(Object.fromEntries(Object.keys(entry).map((name) => [name, parts[name] ?? null])));
    return restored(work, entry) ?? work;
  }
}
