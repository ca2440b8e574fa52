// The player's keys: digits, what they write, and undo.

import { choice, iconButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { digitKeys, digitOf, digitTypist, historyKeys, keypad } from "../ui/keypad.js";
import { say } from "../words.js";
import { symbols, valueOf } from "../work/digits.js";
import { erased, typed } from "./writing.js";

/** @typedef {import("./writing.js").Mode} Mode */

/** @type {Mode[]} */
const MODES = ["digit", "corner", "centre", "colours"];
const MODE_KEYS = ["KeyZ", "KeyX", "KeyC", "KeyV"];

/**
 * It outlasts a change of tab or language.
 * @type {Mode}
 */
let mode = "digit";

/**
 * @param {import("../main.js").App} app
 * @param {HTMLElement} last The last of the tools.
 */
export function playersPad(app, last) {
  const [{ session, board }, typist] = [app, digitTypist(app, "progress")];
  const { size } = session.work.puzzle;
  const type = (/** @type {string} */ digit, kind = mode) =>
    session.play(typed(session, [...board.selection.cells], kind, digit));
  const erase = () => session.play(erased(session.work, [...board.selection.cells], mode));
  const [keys, history] = [digitKeys(symbols(size), type), historyKeys(session, "progress")];
  const pad = keypad(...keys, iconButton("erase", say("erase"), erase));
  const modes = choice(
    say("mode"),
    MODES.map((name) => [name, [icon(name), say(name)]]),
    mode,
    (chosen) => (pad.dataset.mode = mode = chosen),
  );
  pad.dataset.mode = mode;

  return {
    elements: [pad, html("div", { class: "tools" }, modes.element, ...history.elements, last)],
    update() {
      history.update();
      const digits = [...session.digits];
      keys.forEach((key, at) => {
        key.classList.toggle("spent", digits.filter((digit) => valueOf(digit) === at + 1).length >= size);
      });
    },
    /**
     * @param {KeyboardEvent} event
     * @returns Whether the key was one of these.
     */
    key(event) {
      const [digit = "", hasControl] = [digitOf(event), event.ctrlKey || event.metaKey];
      const picked = hasControl ? -1 : MODE_KEYS.indexOf(event.code);
      if (digit && (size > 9 || symbols(size).includes(digit))) {
        const held = event.shiftKey ? (hasControl ? "colours" : "corner") : hasControl && "centre";
        typist(digit, (symbol) => symbol !== "." && type(symbol, held || mode));
      } else if (["Backspace", "Delete"].includes(event.key)) erase();
      else if (picked >= 0) modes.choose(MODES[picked]);
      else if (event.code === "Space") modes.choose(MODES[(MODES.indexOf(mode) + 1) % MODES.length]);
      else return history.key(event);
      return true;
    },
  };
}
