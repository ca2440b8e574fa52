// A player's work, after what a hint says.

import { cellNumber } from "../board/cells.js";
import { symbolOf } from "../work/digits.js";
import { isOn } from "../work/store.js";
import { written } from "./writing.js";

/** @typedef {import("../work/work.js").Progress} Progress */

/**
 * @param {string[]} marks
 * @param {number} at
 * @param {string} own
 */
function withMarks(marks, at, own) {
  return marks.map((old, cell) => (cell === at ? own : old));
}

/**
 * The progress with `cell` as if it had never been marked.
 * @param {Progress} progress
 * @param {string} cell
 * @param {number} at
 * @returns {Progress}
 */
function unmarked(progress, cell, at) {
  if (progress.centre[at]) return { ...progress, centre: withMarks(progress.centre, at, "") };
  const others = Object.entries(progress.ruled_out).filter(([cells]) => !cells.split(" ").includes(cell));
  return { ...progress, struck: withMarks(progress.struck, at, ""), ruled_out: Object.fromEntries(others) };
}

/**
 * The progress without one candidate. A cell that shows none gets those that are `left`.
 * @param {Progress} progress
 * @param {number} at
 * @param {string} digit
 * @param {string} left
 * @returns {Progress}
 */
function without(progress, at, digit, left) {
  const { centre, corner, struck } = progress;
  const marks =
    isOn("automatic") && !centre[at]
      ? { struck: withMarks(struck, at, [...new Set(struck[at] + digit)].sort().join("")) }
      : { centre: withMarks(centre, at, (centre[at] || left).replace(digit, "")) };
  return { ...progress, ...marks, corner: withMarks(corner, at, corner[at].replace(digit, "")) };
}

/**
 * The progress without its wrong entries and marks, and with the first `count` steps of `hint`.
 * @param {import("../work/session.js").Session} session
 * @param {import("../engine.js").Hint} hint
 * @returns {Progress}
 */
export function applied(session, { mistakes, wrong_marks: wrong, steps, frames }, count = steps.length) {
  const at = (/** @type {string} */ cell) => cellNumber(cell, session.work.puzzle.size);
  let progress = written(session, session.work, mistakes.map(at), ".");
  for (const cell of wrong) progress = unmarked(progress, cell, at(cell));
  for (const { place, remove } of steps.slice(0, count)) {
    for (const [cell, digit] of place) progress = written(session, progress, [at(cell)], symbolOf(digit));
    for (const [cell, digit] of remove)
      progress = without(progress, at(cell), symbolOf(digit), frames[count].candidates[at(cell)]);
  }
  return progress;
}
