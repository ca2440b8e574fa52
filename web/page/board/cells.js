// Cells have names, such as "r1c2", and numbers in reading order.

/** The side of a cell, in the units of every drawing. */
export const CELL = 100;

/**
 * @param {number} at
 * @param {number} size
 */
export function cellName(at, size) {
  return `r${Math.floor(at / size) + 1}c${(at % size) + 1}`;
}

/**
 * @param {string} name
 * @returns {[row: number, column: number]} Counted from 0.
 */
export function placeOf(name) {
  return [Number(name[1]) - 1, Number(name[3]) - 1];
}

/**
 * @param {string} name
 * @param {number} size
 */
export function cellNumber(name, size) {
  const [row, column] = placeOf(name);
  return row * size + column;
}

/** @param {number} size */
export function allCells(size) {
  return Array.from({ length: size ** 2 }, (_, at) => cellName(at, size));
}

/**
 * The cell that lies so far from `name`, which may be off the grid.
 * @param {string} name
 * @param {number} down
 * @param {number} across
 */
export function beside(name, down, across) {
  const [row, column] = placeOf(name);
  return `r${row + down + 1}c${column + across + 1}`;
}

/** Up, right, down and left. */
export const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
