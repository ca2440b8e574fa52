// The keypad on the screen, and the same keys on a keyboard.

import { say } from "../words.js";
import { spelt, symbolOf } from "../work/digits.js";
import { button, enable, iconButton } from "./controls.js";
import { html } from "./dom.js";

/**
 * The digit on the key, whatever Shift or the keyboard's layout make of it. Without Num Lock, the
 * numeric pad has none.
 * @param {KeyboardEvent} event
 */
export function digitOf({ code, key }) {
  return /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
}

/**
 * @param {string} digits
 * @param {(digit: string) => void} type
 */
export function digitKeys(digits, type) {
  return [...digits].map((digit) =>
    button(digit === "0" ? digit : spelt(digit), () => type(digit), { "data-digit": digit }),
  );
}

/** Milliseconds within which a 1 and the next key make one digit. */
const PATIENCE = 1000;

/**
 * Reads the digits 10 to 16 of a large grid from two keys. The 1 counts at once, and is taken back.
 * @param {import("../main.js").App} app
 * @param {import("../work/history.js").Kind} kind
 * @returns {(key: string, type: (symbol: string) => void) => void}
 */
export function digitTypist({ session, board }, kind) {
  /** @type {{until: number, cells: Set<number>, work: object, hasWritten: boolean} | undefined} */
  let one;
  return (key, type) => {
    const [before, { size }, last] = [session.work, session.work.puzzle, one];
    const goesOn =
      last?.cells === board.selection.cells && last.work === before && performance.now() < last.until;
    one = undefined;
    if (goesOn && 10 + Number(key) <= size) {
      if (last.hasWritten) session.undo(kind);
      return type(symbolOf(10 + Number(key)));
    }
    if (Number(key) <= size) type(symbolOf(Number(key)));
    const [{ work }, { cells }] = [session, board.selection];
    if (key === "1") one = { until: performance.now() + PATIENCE, cells, work, hasWritten: work !== before };
  };
}

/** @param {HTMLElement[]} keys */
export function keypad(...keys) {
  return html(
    "div",
    { class: keys.length > 10 ? "keypad long" : "keypad", role: "group", "aria-label": say("keypad") },
    ...keys,
  );
}

/**
 * @param {import("../work/session.js").Session} session
 * @param {import("../work/history.js").Kind} kind The changes that these keys may take back.
 */
export function historyKeys(session, kind) {
  const undo = iconButton("undo", say("undo"), () => session.undo(kind));
  const redo = iconButton("redo", say("redo"), () => session.redo(kind));
  return {
    elements: [undo, redo],
    update() {
      enable(undo, session.history.canUndo(kind));
      enable(redo, session.history.canRedo(kind));
    },
    /**
     * @param {KeyboardEvent} event
     * @returns Whether the key was one of these.
     */
    key(event) {
      const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (letter === "y" || (letter === "z" && event.shiftKey)) session.redo(kind);
      else if (letter === "z") session.undo(kind);
      else return false;
      return true;
    },
  };
}
