// The keypad on the screen, and the same keys on a keyboard.

import { button, html } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{type: (digit: string) => void, erase: () => void}} Typist */

/**
 * The digit on the key, whatever Shift or the keyboard's layout make of it.
 * @param {KeyboardEvent} event
 */
export function digitOf({ code, key }) {
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
}

/**
 * @param {import("./session.js").Session} session
 * @param {string} digits
 * @param {Typist} typist
 * @param {HTMLElement[]} extras More buttons for the last row.
 */
export function keypad(session, digits, typist, extras = []) {
  const keys = [...digits].map((digit) => button(digit, () => typist.type(digit)));
  const [undo, redo] = [button(say("undo"), () => session.undo()), button(say("redo"), () => session.redo())];
  const hasRoom = keys.length % 5 > 0;
  const erase = button(hasRoom ? "×" : say("erase"), typist.erase, {
    "aria-label": say("erase"),
    title: say("erase"),
  });
  const elements = [
    html("div", { class: "keypad", role: "group", "aria-label": say("keypad") }, ...keys, hasRoom && erase),
    html("div", { class: "row even" }, !hasRoom && erase, undo, redo, ...extras),
  ];
  // A click leaves the focus on the grid, or Enter and Space would press that button again.
  for (const element of elements) element.addEventListener("mousedown", (event) => event.preventDefault());
  return {
    elements,
    update() {
      // Not `disabled`, which would drop the keyboard's focus.
      undo.setAttribute("aria-disabled", String(!session.canUndo));
      redo.setAttribute("aria-disabled", String(!session.canRedo));
    },
    /**
     * @param {KeyboardEvent} event
     * @returns Whether the key was one of these.
     */
    key(event) {
      const [digit, letter] = [digitOf(event), event.ctrlKey || event.metaKey ? event.key.toLowerCase() : ""];
      if (digit && digits.includes(digit)) typist.type(digit);
      else if (["Backspace", "Delete"].includes(event.key)) typist.erase();
      else if (letter === "y" || (letter === "z" && event.shiftKey)) session.redo();
      else if (letter === "z") session.undo();
      else return false;
      return true;
    },
  };
}
