// A plain drawing of a puzzle that needs no engine: for thumbnails, and while there is no layout.

import { CELL, SIDES, allCells, beside, boxes, placeOf } from "./cells.js";

/**
 * @typedef {import("../engine.js").Item} Item
 * @typedef {import("../engine.js").Puzzle} Puzzle
 */

const CAGE_TINTS = 6;

/**
 * The walls around some cells, drawn `inset` inside them.
 * @param {string[]} cells
 * @param {number} inset
 */
function walls(cells, inset) {
  return cells.flatMap((name) => {
    const [y, x] = placeOf(name).map((place) => place * CELL);
    const isWall = SIDES.map(([down, across]) => !cells.includes(beside(name, down, across)));
    const gaps = isWall.map((has) => (has ? inset : 0));
    const [top, right, bottom, left] = [y + gaps[0], x + CELL - gaps[1], y + CELL - gaps[2], x + gaps[3]];
    const sides = [
      [left, top, right, top],
      [right, top, right, bottom],
      [left, bottom, right, bottom],
      [left, top, left, bottom],
    ];
    return sides.filter((_, side) => isWall[side]);
  });
}

/**
 * @param {string} tone
 * @param {number} width
 * @param {number[][]} segments
 * @param {number[] | null} dash
 * @returns {Item}
 */
function lines(tone, width, segments, dash = null) {
  return { kind: "lines", tone, width, segments, dash };
}

/**
 * @param {import("../engine.js").Cage} cage
 * @returns {Item}
 */
function label({ sum, cells }) {
  const [row, column] = cells.map(placeOf).sort((a, b) => a[0] - b[0] || a[1] - b[1])[0];
  return {
    kind: "text",
    tone: "cage",
    text: String(sum),
    x: column * CELL + 13,
    y: row * CELL + 35,
    size: 29,
    align: "start",
  };
}

/**
 * @param {Puzzle} puzzle
 * @returns {{frame: Item[], windows: string[], shaded: string[], margins: number[]}}
 */
export function sketch({ size, rules = [], cages = [], regions, extra_regions: extra = [] }) {
  const [side, has] = [size * CELL, (/** @type {string} */ rule) => rules.includes(rule)];
  const inner = Array.from({ length: size - 1 }, (_, line) => (line + 1) * CELL);
  const diagonals = Object.entries({ down: [0, 0, side, side], up: [0, side, side, 0] })
    .filter(([way]) => has("diagonals") || has(`diagonal-${way}`))
    .map(([, line]) => line);
  const caged = [...cages.map(({ cells }) => cells), ...extra];
  const frame = [
    lines("diagonal", 2.5, diagonals),
    lines("rule", 1.4, [...inner.map((x) => [x, 0, x, side]), ...inner.map((y) => [0, y, side, y])]),
    lines(
      "ink",
      5.5,
      (regions ?? (has("no-boxes") ? [allCells(size)] : boxes(size))).flatMap((cells) => walls(cells, 0)),
    ),
    lines(
      "cage",
      1.7,
      caged.flatMap((cells) => walls(cells, 10)),
      [3.6, 6.4],
    ),
    ...cages.filter(({ sum }) => sum).map(label),
  ];
  const isInWindow = (/** @type {string} */ name) =>
    placeOf(name).every((place) => place % (Math.sqrt(size) + 1) > 0 && place < size - 1);
  const windows = has("hyper") ? allCells(size).filter(isInWindow) : [];
  return { frame, windows, shaded: windows, margins: [0, 0] };
}

/**
 * Cells by the class of their cage's tint. Cages that touch get different ones while there are enough.
 * @param {Puzzle} puzzle
 */
export function cageTints({ cages = [] }) {
  const tints = Array.from({ length: CAGE_TINTS }, () => /** @type {string[]} */ ([]));
  for (const { cells } of cages) {
    const near = cells.flatMap((name) => SIDES.map(([down, across]) => beside(name, down, across)));
    const touches = (/** @type {string[]} */ tinted) => near.filter((name) => tinted.includes(name)).length;
    const [best] = [...tints].sort((a, b) => touches(a) - touches(b) || a.length - b.length);
    best.push(...cells);
  }
  return Object.fromEntries(tints.map((cells, at) => [`cage-${at + 1}`, cells]));
}
