// A small picture of a puzzle, with a dot for each digit.

import { svg } from "../ui/dom.js";
import { digitsOf, isGiven } from "../work/work.js";
import { CELL, allCells, placeOf } from "./cells.js";
import { drawItem } from "./drawing.js";
import { cageTints, sketch } from "./sketch.js";

/**
 * One shape for all the cells, since a library may have hundreds of these.
 * @param {string} tone
 * @param {string[]} cells
 * @param {string} shape Drawn from a cell's top left corner.
 */
function shapes(tone, cells, shape) {
  const at = (/** @type {number[]} */ [row, column]) => `M${column * CELL} ${row * CELL}${shape}`;
  return svg("path", { class: tone, d: cells.map(placeOf).map(at).join("") });
}

/** @param {import("../work/work.js").Work} work */
export function thumbnail(work) {
  const [{ puzzle }, digits] = [work, digitsOf(work)];
  const { frame, windows } = sketch(puzzle);
  const tints = Object.entries({ ...cageTints(puzzle), window: windows });
  const filled = (/** @type {boolean} */ areGiven) =>
    allCells(puzzle.size).filter((_, at) => digits[at] !== "." && isGiven(puzzle, at) === areGiven);
  const side = puzzle.size * CELL;
  return svg(
    "svg",
    { class: "drawing thumbnail", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" },
    ...tints.map(([tone, cells]) => shapes(`area ${tone}`, cells, "h100v100h-100z")),
    ...frame.filter(({ tone }) => ["ink", "diagonal"].includes(tone)).map(drawItem),
    shapes("dots ink", filled(true), "m50 50h.1"),
    shapes("dots entry", filled(false), "m50 50h.1"),
  );
}
