// Changes to a list of cages.

/** @typedef {import("../engine.js").Cage} Cage */

/**
 * The cage that the selection stands for: all of its cells, or any one.
 * @param {Cage[]} cages
 * @param {string[]} selected
 */
export function selectedCage(cages, selected) {
  const isAll = (/** @type {string[]} */ cells) =>
    [1, cells.length].includes(selected.length) && selected.every((cell) => cells.includes(cell));
  return cages.find(({ cells }) => isAll(cells));
}

/**
 * Makes the cells a cage, and takes them out of any other.
 * @param {Cage[]} cages
 * @param {string[]} cells
 * @param {number} [sum]
 * @returns {Cage[]}
 */
export function withNewCage(cages, cells, sum) {
  if (cells.length === 0) return cages;
  const rest = cages.map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !cells.includes(cell)) }));
  return [...rest.filter((cage) => cage.cells.length > 0), { sum, cells }];
}

/**
 * Gives the selected cage a sum, or makes a new cage with it.
 * @param {Cage[]} cages
 * @param {string[]} selected
 * @param {number | undefined} sum
 * @returns {Cage[]}
 */
export function withSum(cages, selected, sum) {
  const own = selectedCage(cages, selected);
  if (!own) return withNewCage(cages, selected, sum);
  return cages.map((cage) => (cage === own ? { sum, cells: cage.cells } : cage));
}

/**
 * @param {Cage[]} cages
 * @param {string[]} selected
 */
export function withoutCagesAt(cages, selected) {
  return cages.filter(({ cells }) => !cells.some((cell) => selected.includes(cell)));
}
