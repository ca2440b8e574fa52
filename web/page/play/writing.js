// What a digit or the eraser does to a player's work.

import { cellName, cellNumber } from "../board/cells.js";
import { isOn } from "../work/store.js";
import { isGiven } from "../work/work.js";

/**
 * @typedef {import("../work/session.js").Session} Session
 * @typedef {import("../work/work.js").Progress} Progress
 * @typedef {"digit" | "corner" | "centre" | "colours"} Mode
 */

/**
 * Puts the digit in those cells' marks, or takes it out if all have it.
 * @param {string[]} marks
 * @param {number[]} cells
 * @param {string} digit
 */
function toggled(marks, cells, digit) {
  const added = cells.every((at) => marks[at].includes(digit)) ? "" : digit;
  const marked = (/** @type {string} */ old) => [...old.replace(digit, ""), ...added].sort().join("");
  return marks.map((old, at) => (cells.includes(at) ? marked(old) : old));
}

/**
 * The progress with `digit` in `cells`. If the player wishes, the cells that see them lose that mark.
 * @param {Session} session
 * @param {Progress} progress
 * @param {number[]} cells
 * @param {string} digit Or `.` for none.
 * @returns {Progress}
 */
export function written({ work, layout }, progress, cells, digit) {
  const { size } = work.puzzle;
  const names = cells.map((at) => cellName(at, size));
  const groups = (layout?.groups ?? []).filter((group) => names.some((name) => group.includes(name)));
  const peers = new Set(isOn("tidy") ? groups.flat().map((name) => cellNumber(name, size)) : []);
  const tidied = (/** @type {string[]} */ marks) =>
    marks.map((old, at) => (peers.has(at) && !cells.includes(at) ? old.replace(digit, "") : old));
  const entries = [...progress.entries].map((old, at) => (cells.includes(at) ? digit : old)).join("");
  return { ...progress, entries, centre: tidied(progress.centre), corner: tidied(progress.corner) };
}

/**
 * @param {Session} session
 * @param {number[]} selected
 * @param {Mode} mode
 * @param {string} digit
 * @returns {Partial<Progress>}
 */
export function typed(session, selected, mode, digit) {
  const { work } = session;
  if (mode === "colours") return /\d/.test(digit) ? { colours: toggled(work.colours, selected, digit) } : {};
  const writable = selected.filter((at) => !isGiven(work.puzzle, at));
  if (mode === "digit") {
    const isThere = writable.every((at) => work.entries[at] === digit);
    return written(session, work, writable, isThere ? "." : digit);
  }
  const open = writable.filter((at) => work.entries[at] === ".");
  if (mode === "corner") return { corner: toggled(work.corner, open, digit) };
  // Where automatic candidates stand in for centre marks, the digit strikes one out or brings it back.
  const automatic = open.filter((at) => isOn("automatic") && !work.centre[at]);
  const own = open.filter((at) => !automatic.includes(at));
  return { centre: toggled(work.centre, own, digit), struck: toggled(work.struck, automatic, digit) };
}

/**
 * Takes out one layer: that of this mode if the cells show it, or else the topmost.
 * @param {import("../work/work.js").Work} work
 * @param {number[]} cells
 * @param {Mode} mode
 * @returns {Partial<Progress>}
 */
export function erased(work, cells, mode) {
  const has = (/** @type {"centre" | "corner" | "struck" | "colours"} */ name) =>
    cells.some((at) => work[name][at]);
  const isColouring = mode === "colours" && has("colours");
  if (!isColouring && cells.some((at) => work.entries[at] !== "."))
    return { entries: [...work.entries].map((old, at) => (cells.includes(at) ? "." : old)).join("") };
  const layers = /** @type {const} */ (["centre", "corner", "struck", "colours"]);
  const layer = layers.find((name) => name === mode && has(name)) ?? layers.find(has);
  return layer ? { [layer]: work[layer].map((old, at) => (cells.includes(at) ? "" : old)) } : {};
}
