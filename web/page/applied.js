// A player's work, after what a hint says.

import { cellNumber } from "./board.js";

/** @typedef {Pick<import("./store.js").Work, "entries" | "centre" | "corner">} Progress */

/**
 * The progress without its wrong entries and marks, and with the first `count` steps of `hint`.
 * A cell that loses a candidate and has no centre marks gets those that are left.
 * @param {import("./store.js").Work} work
 * @param {import("./engine.js").Hint} hint
 * @returns {Progress}
 */
export function applied(work, { mistakes, wrong_marks: wrong, steps, frames }, count = steps.length) {
  const [entries, centre, corner] = [[...work.entries], [...work.centre], [...work.corner]];
  const at = (/** @type {string} */ cell) => cellNumber(cell, work.puzzle.size);
  for (const cell of mistakes) entries[at(cell)] = ".";
  for (const cell of wrong) centre[at(cell)] = "";
  for (const { place, remove } of steps.slice(0, count)) {
    for (const [cell, digit] of place) entries[at(cell)] = String(digit);
    for (const [cell, digit] of remove) {
      const kept = centre[at(cell)] || frames[count].candidates[at(cell)];
      centre[at(cell)] = kept.replace(String(digit), "");
      corner[at(cell)] = corner[at(cell)].replace(String(digit), "");
    }
  }
  return { entries: entries.join(""), centre, corner };
}
