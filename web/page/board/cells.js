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
  const [row, column] = name.slice(1).split("c");
  return [Number(row) - 1, Number(column) - 1];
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

/** @param {number} size */
export function boxes(size) {
  const height = Math.floor(Math.sqrt(size));
  const boxOf = (/** @type {number[]} */ [row, column]) =>
    row - (row % height) + Math.floor(column / (size / height));
  return Array.from({ length: size }, (_, box) =>
    allCells(size).filter((name) => boxOf(placeOf(name)) === box),
  );
}

/** Up, right, down and left. */
export const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
