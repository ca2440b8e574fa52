// The keypad on the screen, and the same keys on a keyboard.

import { say } from "../words.js";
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
  return [...digits].map((digit) => button(digit, () => type(digit), { "data-digit": digit }));
}

/** @param {HTMLElement[]} keys */
export function keypad(...keys) {
  return html("div", { class: "keypad", role: "group", "aria-label": say("keypad") }, ...keys);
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
