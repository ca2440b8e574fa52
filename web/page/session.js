// The work in hand: its changes, their history, and the engine's layout of its puzzle.

import { button, byId, fill, html } from "./dom.js";
import { Latest, Refusal, ask } from "./engine.js";
import { askToKeep, changeSettings, newWork, onSavedElsewhere, save, savedWork } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {import("./store.js").Work} Work
 * @typedef {"puzzle" | "progress" | "layout"} Change
 */

/** @param {string | Error} [message] Nothing takes the notice away. */
export function notify(message) {
  const text = message instanceof Error ? message.message : message;
  const dismiss = button(say("dismiss"), () => notify());
  fill(byId("notice"), text && html("div", {}, html("span", {}, text), dismiss));
  if (text) byId("notice").scrollIntoView({ block: "nearest" });
}

/** @param {Work} work */
export function nameOf({ puzzle, grade }) {
  if (puzzle.id !== undefined) return String(puzzle.id);
  const [isKiller, isHyper] = [Boolean(puzzle.cages?.length), puzzle.rules?.includes("hyper")];
  const kind = say(isHyper ? (isKiller ? "hyper-killer" : "hyper") : isKiller ? "killer" : "sudoku");
  const size = puzzle.size === 9 ? "" : ` ${puzzle.size}×${puzzle.size}`;
  return kind + size + (grade ? ` · ${say(/** @type {"easy"} */ (grade))}` : "");
}

/**
 * @param {Work} one
 * @param {Work} other
 */
function isSameWork(one, other) {
  return JSON.stringify({ ...one, updated: 0 }) === JSON.stringify({ ...other, updated: 0 });
}

/** @param {Work} work */
function cluesOf({ puzzle }) {
  return JSON.stringify({ ...puzzle, id: undefined });
}

export class Session {
  work = newWork({ size: 9 });
  /**
   * It follows a change of the puzzle a moment later, and is absent if the engine gives none.
   * @type {import("./engine.js").Layout | undefined}
   */
  layout;
  /** @type {(change: Change) => void} */
  onChange = () => {};
  /** @type {Work[]} */
  #past = [];
  /** @type {Work[]} */
  #future = [];
  #layingOut = new Latest();
  /** Whether the notice is about an edit, and so goes with the next one. */
  #wasRefused = false;

  constructor() {
    onSavedElsewhere((key) => {
      const work = key === this.work.key ? savedWork(key) : undefined;
      if (!work || isSameWork(work, this.work)) return;
      // Part of this tab's history too, or undoing here would take back all that was done there.
      this.#past.push(this.work);
      this.#future = [];
      this.#show(work);
    });
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The givens over the entries, with `.` for an empty cell. */
  get digits() {
    const { puzzle, entries } = this.work;
    return [...entries].map((entry, at) => (this.isGiven(at) ? puzzle.givens?.[at] : entry)).join("");
  }

  /** @param {number} at */
  isGiven(at) {
    return (this.work.puzzle.givens?.[at] ?? ".") !== ".";
  }

  /** @param {Work} work */
  open(work) {
    [this.#past, this.#future, this.layout] = [[], [], undefined];
    changeSettings({ current: work.key });
    this.#wasRefused = false;
    // Another tab may have saved it since the caller read it.
    this.#keep(savedWork(work.key) ?? work, true);
  }

  /**
   * @param {Partial<Work>} changes
   * @param {boolean} continues Whether it is undone together with the last change.
   */
  change(changes, continues = false) {
    const work = { ...this.work, ...changes };
    if (isSameWork(work, this.work)) return;
    if (this.#wasRefused) notify();
    this.#wasRefused = false;
    if (!continues) this.#past.push(this.work);
    this.#future = [];
    this.#keep(work);
    askToKeep();
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Work[]} from
   * @param {Work[]} to
   */
  #move(from, to) {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.#keep(work);
  }

  /** @param {Work} work */
  #keep(work, isNew = false) {
    const stamped = { ...work, updated: Date.now() };
    if (!save(stamped)) notify(say("notSaved"));
    this.#show(stamped, isNew);
  }

  /** @param {Work} work */
  #show(work, isNew = false) {
    const isAnother = isNew || cluesOf(work) !== cluesOf(this.work);
    this.work = work;
    if (isAnother) this.layOut();
    this.onChange(isAnother ? "puzzle" : "progress");
  }

  layOut() {
    const task = async (/** @type {AbortSignal} */ signal) => {
      this.layout = await ask("board", { puzzle: this.work.puzzle }, signal);
      this.onChange("layout");
    };
    this.#layingOut.run(task, (error) => {
      notify(error);
      this.#wasRefused = error instanceof Refusal;
      // An edit that makes no puzzle, such as a cage of ten cells, is taken back.
      if (this.#wasRefused && this.layout && this.canUndo) return this.#move(this.#past, []);
      this.layout = undefined;
      this.onChange("layout");
    });
  }
}
