// Lets a person show where the grid is in a picture.

import { button, labelled, menu, singleButton } from "../ui/controls.js";
import { aside, evenRow, html, svg } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { tell } from "./words.js";

/** @typedef {import("../../package/index.js").Marked} Marked */

const FIRST_CORNERS = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The share of the picture by which an arrow key moves a corner. */
const STEP = 0.01;

/**
 * A corner that can be dragged over the image, or moved by keys.
 * @param {HTMLElement} image
 * @param {number} number
 * @param {number[]} start
 * @param {(corner: number[]) => void} onMove
 */
function handle(image, number, start, onMove) {
  const element = button("", () => {}, { "aria-label": tell("corner", { number }) });
  let corner = start;
  /** From the pointer to the corner, so that a grab does not move it. */
  let grip = [0, 0];

  /** @param {number[]} to */
  function move(to) {
    corner = to.map((share) => Math.min(1, Math.max(0, share)));
    Object.assign(element.style, { left: `${100 * corner[0]}%`, top: `${100 * corner[1]}%` });
    onMove(corner);
  }

  /** @param {PointerEvent} event */
  function pointed({ clientX, clientY }) {
    const { x, y, width, height } = image.getBoundingClientRect();
    return [(clientX - x) / width, (clientY - y) / height];
  }

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    grip = pointed(event).map((share, axis) => corner[axis] - share);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId))
      move(pointed(event).map((share, axis) => share + grip[axis]));
  });
  // After a quick drag, the browser would spend the next tap on stopping a fling.
  element.addEventListener("touchstart", (event) => event.preventDefault());
  element.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    move(corner.map((share, axis) => share + STEP * ARROWS[event.key][axis]));
  });
  move(start);
  return element;
}

/**
 * @param {Blob} picture
 * @param {Marked | undefined} start
 * @param {(marked: Marked) => void} read
 */
export function openCorners(picture, start, read) {
  const image = html("img", {
    src: URL.createObjectURL(picture),
    alt: tell("yourPicture"),
    draggable: "false",
  });
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  const [corners, outline] = [[...(start?.corners ?? FIRST_CORNERS)], svg("polygon", {})];
  const handles = corners.map((corner, at) =>
    handle(image, at + 1, corner, (moved) => {
      corners[at] = moved;
      outline.setAttribute("points", corners.join(" "));
    }),
  );
  const frame = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    outline,
  );
  const size = menu(
    ["9", "6", "4"].map((side) => [side, `${side}×${side}`]),
    String(start?.size ?? 9),
    () => {},
  );
  const go = singleButton(tell("readIt"), () => read({ corners, size: Number(size.value) }), {
    class: "primary",
  });
  openSheet(
    tell("markCorners"),
    aside(tell("cornersHelp")),
    html("div", { class: "corners" }, image, frame, ...handles),
    evenRow(labelled(tell("size"), size), go),
  );
}
