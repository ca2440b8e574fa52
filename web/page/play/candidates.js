// The automatic candidates, less what the player has struck out.

import { cellName } from "../board/cells.js";

/**
 * @typedef {import("../work/work.js").Work} Work
 * @typedef {import("../engine.js").Position} Position
 */

/**
 * @param {Work} work
 * @param {string[]} cells Of a cage, in reading order.
 */
export function ruledOut(work, cells) {
  return work.ruled_out[cells.join(" ")] ?? [];
}

/**
 * Strikes a combination of a cage out, or brings it back.
 * @param {Work} work
 * @param {string[]} cells
 * @param {string} combination
 * @returns {Work["ruled_out"]}
 */
export function withRuledOut(work, cells, combination) {
  const old = ruledOut(work, cells);
  const own = old.includes(combination)
    ? old.filter((other) => other !== combination)
    : [...old, combination];
  const all = Object.entries({ ...work.ruled_out, [cells.join(" ")]: own });
  return Object.fromEntries(all.filter(([, combinations]) => combinations.length > 0));
}

/**
 * @param {Work} work
 * @param {Position} position
 */
export function automaticCandidates(work, position) {
  const cages = position.all_cages.map(({ cells, combinations }) => {
    const usable = combinations.filter((digits) => !ruledOut(work, cells).includes(digits));
    return { cells, usable: usable.join("") };
  });
  return position.candidates.map((digits, at) => {
    const own = cages.filter(({ cells }) => cells.includes(cellName(at, work.puzzle.size)));
    const isKept = (/** @type {string} */ digit) =>
      !work.struck[at].includes(digit) && own.every(({ usable }) => usable.includes(digit));
    return [...digits].filter(isKept).join("");
  });
}
