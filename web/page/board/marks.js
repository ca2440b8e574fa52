// What is written in one cell. Corner marks keep to its top and bottom, and centre marks between them.

import { svg } from "../ui/dom.js";
import { spelt, valueOf } from "../work/digits.js";

/**
 * @typedef {object} Content
 * @property {string} digit Or "" if it has none.
 * @property {"ink" | "entry" | "clash" | "placed"} tone Of the digit.
 * @property {boolean} isGiven
 * @property {string} centre
 * @property {string} corner
 * @property {string} candidates Shown if there are no centre marks.
 * @property {string} removed The marks that are drawn struck out.
 * @property {string} equal The marks that are drawn out.
 * @property {boolean} hasCages
 * @property {boolean} isLarge Whether the grid has digits past 9.
 * @property {number} sumReach How far a cage's sum reaches into the cell.
 */

const [LEFT, RIGHT, TOP, BOTTOM] = [13, 87, 31, 88];
const CORNER_SIZE = 24;
/** A digit's width with a little room, as a part of the size of its font. */
export const ADVANCE = 0.58;

/**
 * @param {string} tone
 * @param {number[]} place x, baseline and size.
 * @param {import("../ui/dom.js").Child[]} children
 */
function text(tone, [x, y, size], ...children) {
  return svg("text", { class: tone, x, y, "font-size": size, "text-anchor": "middle" }, ...children);
}

/**
 * @param {string} marks
 * @param {string} tone
 * @param {number[]} place
 * @param {Content} content
 */
function drawMarks(marks, tone, place, { removed, equal, isLarge }) {
  const drawn = (/** @type {string} */ mark) => {
    const stress = removed.includes(mark) ? "removed" : equal.includes(mark) && "equal-mark";
    return stress ? svg("tspan", { class: stress }, ...spelt(mark)) : spelt(mark)[0];
  };
  return text(
    tone,
    place,
    ...[...marks].flatMap((mark, at) => (isLarge && at > 0 ? [" ", drawn(mark)] : [drawn(mark)])),
  );
}

/**
 * How many characters wide some marks are.
 * @param {string} marks
 * @param {Content} content
 */
function widthOf(marks, { isLarge }) {
  return spelt(marks).join("").length + (isLarge ? (marks.length - 1) / 2 : 0);
}

/**
 * In reading order, and clear of the sum.
 * @param {Content} content
 */
function drawCorners(content) {
  const { corner, sumReach } = content;
  const start = Math.max(LEFT, sumReach + 2);
  const room = Math.max(0, Math.floor((RIGHT - start) / (ADVANCE * CORNER_SIZE)));
  const above = Math.min(room, corner.length <= 2 ? 2 : Math.ceil(corner.length / 2));
  const spread = (/** @type {string} */ marks, /** @type {number} */ left, /** @type {number} */ y) => {
    const size = Math.min(CORNER_SIZE, (RIGHT - left) / widthOf(marks, content) / ADVANCE);
    const step = (RIGHT - left - ADVANCE * size) / Math.max(1, marks.length - 1);
    const first = left + (ADVANCE * size) / 2;
    return [...marks].map((mark, at) => drawMarks(mark, "entry", [first + at * step, y, size], content));
  };
  return [...spread(corner.slice(0, above), start, TOP), ...spread(corner.slice(above), LEFT, BOTTOM)];
}

/**
 * Each in its place on a square pad.
 * @param {Content} content
 */
function drawPad(content) {
  const small = content.hasCages ? [22, 49, 19.3, 22.3, 3] : [28, 32, 28, 31, 3];
  const large = content.hasCages ? [16, 45, 14.5, 20, 4] : [19, 25, 22, 24, 4];
  const [size, top, step, across, width] = content.isLarge ? large : small;
  return [...content.candidates].map((digit) => {
    const index = valueOf(digit) - 1;
    const place = [
      50 + ((index % width) - (width - 1) / 2) * across,
      top + Math.floor(index / width) * step,
      size,
    ];
    return drawMarks(digit, "faint", place, content);
  });
}

/** @param {Content} content */
export function drawContent(content) {
  const { digit, tone, centre, corner, candidates } = content;
  if (digit) {
    const weight = content.isGiven || tone === "placed" ? " bold" : "";
    return [text(tone + weight, content.hasCages ? [50, 77, 60] : [50, 74, 68], ...spelt(digit))];
  }
  if (!centre && !corner) return drawPad(content);
  const middle = centre || candidates;
  const size = Math.min(30, (RIGHT - LEFT + 4) / widthOf(middle, content) / ADVANCE);
  const line = middle && drawMarks(middle, centre ? "entry" : "faint", [50, 51 + 0.36 * size, size], content);
  return [...drawCorners(content), line];
}
