// Line drawings on a square of 24.

import { svg } from "./dom.js";

const CELL = "M4 4h16v16H4z";
const PATHS = {
  digit: `${CELL}M10 10l2.5-2v8`,
  corner: `${CELL}M8 8h.1M16 8h.1M8 16h.1M16 16h.1`,
  centre: `${CELL}M8.5 12h.1M12 12h.1M15.5 12h.1`,
  colours: `${CELL}M4 13l9-9M4 20 20 4M11 20l9-9`,
  sum: "M4 13v1m0 4v2h2m5 0h2m5 0h2v-2m0-5v-2m0-5V4h-2m-4 0h-1M4 4.5 6 3v6",
  rule: "M4 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0M9 15l6-6h5",
  cut: "M8 16 18 4M16 16 6 4M4 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M15 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  undo: "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5 5 0 0 0 0 10h3",
  restart: "M4.5 13a7.5 7.5 0 1 0 2.5-6.5L4 9M4 4v5h5",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  back: "M15 5l-7 7 7 7",
  down: "M5 9l7 7 7-7",
  next: "M9 5l7 7-7 7",
  settings:
    "M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
