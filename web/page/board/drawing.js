// The parts of a drawing of the grid, other than what is written in its cells.

import { svg } from "../ui/dom.js";
import { CELL, placeOf } from "./cells.js";

/** @param {import("../engine.js").Item} item */
export function drawItem(item) {
  if (item.kind === "text") {
    return svg("text", { class: item.tone, x: item.x, y: item.y, "font-size": item.size }, item.text);
  }
  return svg("path", {
    class: item.tone,
    d: item.segments.map(([a, b, c, d]) => `M${a} ${b}L${c} ${d}`).join(""),
    "stroke-width": item.width,
    "stroke-dasharray": item.dash?.join(" "),
    "stroke-dashoffset": item.dash ? item.dash[0] / 2 : undefined,
  });
}

/**
 * @param {string} tone
 * @param {string} name
 * @param {number} rim How much of the cell's edge it leaves bare.
 */
export function drawTint(tone, name, rim = 0) {
  const [y, x] = placeOf(name).map((place) => place * CELL + rim);
  return svg("rect", { class: tone, x, y, width: CELL - 2 * rim, height: CELL - 2 * rim });
}

/**
 * A cell's colours, side by side.
 * @param {string} colours
 * @param {string} name
 */
export function drawColours(colours, name) {
  const [[y, x], width] = [placeOf(name).map((place) => place * CELL), CELL / colours.length];
  return [...colours].map((colour, at) =>
    svg("rect", { class: `colour-${colour}`, x: x + at * width, y, width, height: CELL }),
  );
}

/**
 * The numbers of the rows and columns, by which explanations name cells.
 * @param {number} size
 */
export function drawCoordinates(size) {
  const font = 2.9 * size;
  const number = (/** @type {number} */ at, /** @type {number} */ x, /** @type {number} */ y) =>
    svg("text", { class: "faint", x, y, "font-size": font, "text-anchor": "middle" }, String(at + 1));
  return Array.from({ length: size }, (_, at) => [
    number(at, (at + 0.5) * CELL, -0.35 * font),
    number(at, -0.6 * font, (at + 0.5) * CELL + font / 3),
  ]).flat();
}
