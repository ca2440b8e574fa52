// The parts of a drawing of the grid, other than what is written in its cells.

import { svg } from "../ui/dom.js";
import { CELL, placeOf } from "./cells.js";

/** @param {import("../engine.js").Item} item */
export function drawItem(item) {
  if (item.kind === "text") {
    const { tone, x, y, size, align } = item;
    return svg("text", { class: tone, x, y, "font-size": size, "text-anchor": align }, item.text);
  }
  if (item.kind === "stroke") {
    const d = `M${item.points.map((point) => point.join(" ")).join("L")}`;
    return svg("path", { class: `round ${item.tone}`, d, "stroke-width": item.width });
  }
  if (item.kind === "area") {
    const d = item.rectangles.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`);
    return svg("path", { class: `patch ${item.tone}`, d: d.join("") });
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
 * @param {number[]} margins The room for clues before the grid, and after it.
 */
export function drawCoordinates(size, [before, after]) {
  const font = (size > 9 ? 2.3 : 2.9) * (size + (before + after) / CELL);
  const number = (/** @type {number} */ at, /** @type {number} */ x, /** @type {number} */ y) =>
    svg("text", { class: "faint", x, y, "font-size": font, "text-anchor": "middle" }, String(at + 1));
  return Array.from({ length: size }, (_, at) => [
    number(at, (at + 0.5) * CELL, -before - 0.35 * font),
    number(at, -before - (size > 9 ? 0.8 : 0.6) * font, (at + 0.5) * CELL + font / 3),
  ]).flat();
}
