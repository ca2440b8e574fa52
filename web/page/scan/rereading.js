// Changes a puzzle to another reading of one clue.

import { SIDES, beside, cellNumber } from "../board/cells.js";

/**
 * @typedef {import("../engine.js").Cage} Cage
 * @typedef {import("../engine.js").Puzzle} Puzzle
 * @typedef {import("../../package/index.js").Rereading} Rereading
 */

/**
 * @param {string} grid
 * @param {number} at
 * @param {string} digit
 */
export function withDigit(grid, at, digit) {
  return grid.slice(0, at) + digit + grid.slice(at + 1);
}

/**
 * The cells that can be reached from `start` without crossing the edge between `pair`.
 * @param {string[]} cells
 * @param {string} start
 * @param {string[]} pair
 */
function reachable(cells, start, pair) {
  const reached = new Set([start]);
  for (const cell of reached) {
    const around = SIDES.map(([down, across]) => beside(cell, down, across));
    const isOpen = (/** @type {string} */ next) => !(pair.includes(cell) && pair.includes(next));
    around.filter((next) => cells.includes(next) && isOpen(next)).forEach((next) => reached.add(next));
  }
  return [...reached].sort();
}

/**
 * @param {Cage[]} cages
 * @param {string[]} cells
 * @param {Rereading} rereading Of a sum, or of the edge between two cells.
 * @returns {Cage[]}
 */
function withCages(cages, cells, { sum, joined }) {
  const [own, other] = cells.map(
    (cell) => cages.find((cage) => cage.cells.includes(cell)) ?? { cells: [cell] },
  );
  const rest = cages.filter((cage) => cage !== own && cage !== other);
  /** @type {Cage[]} */
  let changed = [{ sum: sum ?? undefined, cells: own.cells }];
  if (joined)
    changed = [{ sum: own.sum ?? other.sum, cells: [...new Set([...own.cells, ...other.cells])].sort() }];
  if (joined === false) {
    const first = reachable(own.cells, [...own.cells].sort()[0], cells);
    const parted = { cells: own.cells.filter((cell) => !first.includes(cell)) };
    changed = own === other ? [{ sum: own.sum, cells: first }, parted] : [own, other];
  }
  return [...rest, ...changed.filter((cage) => cage.sum !== undefined || cage.cells.length > 1)];
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 * @param {Rereading} rereading
 * @returns {Partial<Puzzle>}
 */
export function changesFor(
  { size, givens = ".".repeat(size ** 2), cages = [], rules = [] },
  cells,
  rereading,
) {
  const { given, rule, holds } = rereading;
  if (given !== undefined)
    return { givens: withDigit(givens, cellNumber(cells[0], size), String(given ?? ".")) };
  if (rule === undefined) return { cages: withCages(cages, cells, rereading) };
  const singly = rules.flatMap((name) => (name === "diagonals" ? ["diagonal-down", "diagonal-up"] : name));
  return { rules: [...singly.filter((name) => name !== rule), ...(holds ? [rule] : [])] };
}
