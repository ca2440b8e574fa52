// The work in hand: its changes, their history, and the engine's layout of its puzzle.

import { Latest, Refusal, ask } from "../engine.js";
import { notify, withdraw } from "../ui/notice.js";
import { language, say } from "../words.js";
import { History } from "./history.js";
import { askToKeep, changeSettings, onSavedElsewhere, remove, save, savedWork } from "./store.js";
import { cluesOf, digitsOf, emptyDraft, isBlank, isSame, newKey } from "./work.js";

/**
 * @typedef {import("./work.js").Work} Work
 * @typedef {import("./history.js").Kind} Kind
 * @typedef {"puzzle" | "progress" | "layout"} Change
 */

export class Session {
  work = emptyDraft(9);
  history = new History(this.work.key);
  /**
   * It follows a change of the puzzle a moment later, and is absent if the engine gives none.
   * @type {import("../engine.js").Layout | undefined}
   */
  layout;
  /**
   * Why the engine gave no layout.
   * @type {Error | undefined}
   */
  failure;
  /** That of the words in the layout. */
  language = "";
  /** @type {(change: Change) => void} */
  onChange = () => {};
  #layingOut = new Latest();

  constructor() {
    onSavedElsewhere((key) => {
      const work = key === this.work.key ? savedWork(key) : undefined;
      if (!work) return;
      // Or undoing here would take back all that was done there.
      this.history = new History(key);
      this.#show(work);
    });
  }

  get digits() {
    return digitsOf(this.work);
  }

  /**
   * Whoever calls this makes the view anew.
   * @param {Work} work
   */
  open(work) {
    this.#layingOut.cancel();
    [this.history, this.layout, this.failure] = [new History(work.key), undefined, undefined];
    // Another browser tab may have saved it since the caller read it.
    this.work = this.#saved(savedWork(work.key) ?? work);
  }

  /**
   * A player's change. From then on the puzzle is no draft.
   * @param {Partial<Work>} changes
   */
  play(changes) {
    const work = { ...this.work, ...changes };
    if (!isSame(work, this.work)) this.#change({ ...work, draft: undefined }, false);
  }

  /**
   * A change of the clues. Only a draft is changed in place, and any other puzzle is copied first.
   * @param {Partial<import("../engine.js").Puzzle>} changes
   * @param {boolean} continues Whether it is undone together with the last change.
   */
  edit(changes, continues = false) {
    if (cluesOf({ ...this.work.puzzle, ...changes }) === cluesOf(this.work.puzzle)) return;
    withdraw("edit");
    if (!this.work.draft) this.#copy();
    const puzzle = { ...this.work.puzzle, ...changes, id: this.work.puzzle.id };
    this.#change({ ...this.work, puzzle, grade: undefined }, continues);
  }

  /**
   * A change that is not undone, such as that of a name.
   * @param {Partial<Work>} changes
   */
  amend(changes) {
    this.#show(this.#saved({ ...this.work, ...changes }));
  }

  /** @param {Kind} kind */
  undo(kind) {
    if (this.history.canUndo(kind)) this.#keep(this.history.undo(this.work));
  }

  /** @param {Kind} kind */
  redo(kind) {
    if (this.history.canRedo(kind)) this.#keep(this.history.redo(this.work));
  }

  layOut() {
    const task = async (/** @type {AbortSignal} */ signal) => {
      this.layout = await ask("board", { puzzle: this.work.puzzle }, signal);
      [this.failure, this.language] = [undefined, language()];
      this.onChange("layout");
    };
    this.#layingOut.run(task, (error) => {
      // An edit that makes no puzzle, such as a cage of ten cells, is taken back.
      if (error instanceof Refusal && this.layout && this.history.canUndo("clues")) {
        notify("edit", error.message);
        return this.#keep(this.history.retract(this.work));
      }
      [this.layout, this.failure] = [undefined, error];
      this.onChange("layout");
    });
  }

  #copy() {
    const { puzzle } = this.work;
    const id = puzzle.id === undefined ? undefined : say("copyName", { name: puzzle.id });
    const own = { key: newKey(), draft: true, daily: undefined, restarted: undefined };
    this.work = { ...this.work, ...own, puzzle: { ...puzzle, id } };
    this.history = new History(this.work.key);
    notify("copy", say("editingCopy"));
  }

  /**
   * @param {Work} work
   * @param {boolean} continues
   */
  #change(work, continues) {
    this.history.record(this.work, work, continues);
    this.#keep(work);
    askToKeep();
  }

  /** @param {Work} work */
  #keep(work) {
    // First, since another browser tab reads it when it hears of the work.
    this.history.save(work.key);
    this.#show(this.#saved(work));
  }

  /**
   * @param {Work} work
   * @returns {Work}
   */
  #saved(work) {
    const stamped = { ...work, updated: Date.now() };
    if (isBlank(work)) {
      remove(work.key);
      return stamped;
    }
    notify("saving", save(stamped) ? "" : say("notSaved"));
    changeSettings({ current: work.key, ...(!work.draft && { played: work.key }) });
    return stamped;
  }

  /** @param {Work} work */
  #show(work) {
    const isAnother = cluesOf(work.puzzle) !== cluesOf(this.work.puzzle);
    this.work = work;
    if (isAnother) this.layOut();
    this.onChange(isAnother ? "puzzle" : "progress");
  }
}
