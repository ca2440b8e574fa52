// Draws the grid: a picture for the eye, under a grid of cells for pointers and screen readers.

import { fill, html, refill, svg, withAttributes } from "./dom.js";
import { Selection } from "./selection.js";
import { say } from "./words.js";

/**
 * What a view wants shown. Lists of digits have a string for each cell.
 * @typedef {object} Picture
 * @property {string} [digits] With `.` for an empty cell; the givens if absent.
 * @property {string[]} [candidates]
 * @property {string[]} [centre]
 * @property {string[]} [corner]
 * @property {Record<string, string[]>} [tints] Cells by class; later ones lie on top.
 * @property {string[]} [clashes]
 * @property {[string, number][]} [placed]
 * @property {[string, number][]} [removed]
 */

const CELL = 100;
/** Where corner marks go, in the order of their digits. The top left is last, for a cage's sum. */
const CORNERS = [
  [76, 36],
  [24, 84],
  [76, 84],
  [52, 36],
  [50, 84],
  [24, 60],
  [76, 60],
  [50, 60],
  [24, 36],
];

/**
 * @param {number} at
 * @param {number} size
 */
export function cellName(at, size) {
  return `r${Math.floor(at / size) + 1}c${(at % size) + 1}`;
}

/**
 * @param {string} name
 * @param {number} size
 */
export function cellNumber(name, size) {
  return (Number(name[1]) - 1) * size + Number(name[3]) - 1;
}

/**
 * @param {string} content
 * @param {string} tone
 * @param {number[]} place x, baseline and size.
 */
function text(content, tone, [x, y, size], isBold = false) {
  const style = { "font-size": size, "font-weight": isBold && 700, "text-anchor": "middle" };
  return svg("text", { class: tone, x, y, ...style }, content);
}

/**
 * The numbers of the rows and columns, by which explanations name cells.
 * @param {number} size
 */
function coordinates(size) {
  const font = 2.4 * size;
  return Array.from({ length: size }, (_, at) => [
    text(String(at + 1), "faint", [(at + 0.5) * CELL, -font / 2, font]),
    text(String(at + 1), "faint", [-0.75 * font, (at + 0.5) * CELL + font / 3, font]),
  ]).flat();
}

/** @param {import("./engine.js").Item} item */
function drawItem(item) {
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

export class Board {
  /** @type {() => void} */
  onSelect = () => {};
  #session;
  #picture = svg("svg", { "aria-hidden": "true" });
  #grid = html("div", { role: "grid", "aria-multiselectable": "true" });
  /** @type {HTMLElement[]} */
  #cells = [];

  /**
   * @param {HTMLElement} container
   * @param {import("./session.js").Session} session
   */
  constructor(container, session) {
    this.#session = session;
    fill(container, this.#picture, this.#grid);
    this.selection = new Selection(this.#grid, () => {
      this.#showSelection();
      this.onSelect();
    });
    this.#grid.addEventListener("pointerup", () => this.selection.isEnabled && this.focus());
    // A click on a grid that is only shown leaves the arrow keys to the view.
    this.#grid.addEventListener("mousedown", (event) => this.selection.isEnabled || event.preventDefault());
    // Tabbing or a screen reader may bring the focus to a cell without selecting it.
    this.#grid.addEventListener("focusin", ({ target }) => {
      const at = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
      const { cells, cursor } = this.selection;
      if (at >= 0 && (cells.size === 0 || at !== cursor)) this.selection.select([at], at);
    });
  }

  get hasFocus() {
    return this.#grid.contains(document.activeElement);
  }

  /** The names of the selected cells, in reading order. */
  get selected() {
    return [...this.selection.cells].sort((a, b) => a - b).map((at) => cellName(at, this.selection.size));
  }

  focus() {
    this.#cells[this.selection.cursor]?.focus({ preventScroll: true });
  }

  #showSelection() {
    const { cells, cursor, isEnabled } = this.selection;
    withAttributes(this.#grid, { "aria-label": say("grid"), "aria-readonly": String(!isEnabled) });
    this.#cells.forEach((cell, at) => {
      withAttributes(cell, { "aria-selected": String(cells.has(at)), tabindex: at === cursor ? 0 : -1 });
    });
    if (this.hasFocus) this.focus();
  }

  /** @param {number} size */
  #resize(size) {
    this.#cells = Array.from({ length: size ** 2 }, () => html("div", { role: "gridcell" }));
    const row = (/** @type {number} */ y) =>
      html("div", { role: "row" }, ...this.#cells.slice(y * size, (y + 1) * size));
    fill(this.#grid, ...Array.from({ length: size }, (_, y) => row(y)));
    this.#picture.setAttribute("viewBox", `0 0 ${size * CELL} ${size * CELL}`);
    Object.assign(this.selection, { size, cursor: 0, cells: new Set() });
    this.#showSelection();
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { layout, work } = this.#session;
    const { size } = work.puzzle;
    if (this.#cells.length !== size ** 2) this.#resize(size);
    this.#grid.classList.toggle("bare", !layout);
    const windows = layout?.windows ?? [];
    const tint = (/** @type {string} */ tone, /** @type {string} */ name) => {
      // Inside a window, a tint leaves a rim of the window's grey.
      const [at, rim] = [cellNumber(name, size), tone !== "window" && windows.includes(name) ? 10 : 0];
      const [x, y, side] = [(at % size) * CELL + rim, Math.floor(at / size) * CELL + rim, CELL - 2 * rim];
      return svg("rect", { class: tone, x, y, width: side, height: side });
    };
    const tints = Object.entries({ window: windows, ...picture.tints });
    const layers = [
      tints.flatMap(([tone, names]) => names.map((name) => tint(tone, name))),
      coordinates(size),
      layout?.frame.map(drawItem) ?? [],
    ];
    refill(this.#picture, [
      ...layers.map((layer) => svg("g", {}, ...layer)),
      ...this.#cells.map((_, at) => this.#drawCell(at, picture)),
    ]);
  }

  /**
   * Draws what is in a cell, and says the same in its label.
   * @param {number} at
   * @param {Picture} picture
   */
  #drawCell(at, { digits, candidates, centre, corner, clashes, placed, removed }) {
    const { puzzle } = this.#session.work;
    const [name, isGiven] = [cellName(at, puzzle.size), this.#session.isGiven(at)];
    const here = (/** @type {[string, number][]} */ list = []) =>
      list.filter(([cell]) => cell === name).map(([, digit]) => String(digit));
    const [newDigit] = here(placed);
    const digit = newDigit ?? (digits ?? puzzle.givens)?.[at] ?? ".";
    const hasCages = Boolean(puzzle.cages?.length || puzzle.extra_regions?.length);
    const parts = [];
    let content;
    if (digit !== ".") {
      const clashing = clashes?.includes(name);
      const tone = newDigit ? "placed" : clashing ? "clash" : isGiven ? "ink" : "entry";
      parts.push(text(digit, tone, hasCages ? [50, 76, 58] : [50, 73, 66], isGiven || Boolean(newDigit)));
      content = (isGiven ? say("cellGiven", { digit }) : digit) + (clashing ? `, ${say("cellClash")}` : "");
    } else {
      const [middle, corners] = [centre?.[at] ?? "", corner?.[at] ?? ""];
      const allowed = puzzle.allowed?.find(({ cell }) => cell === name)?.digits;
      const pad = middle || corners ? "" : (candidates?.[at] ?? allowed ?? "");
      const struck = here(removed);
      parts.push(...[...pad].flatMap((mark) => drawCandidate(mark, hasCages, struck.includes(mark))));
      parts.push(...[...corners].map((mark, index) => drawMarks(mark, [...CORNERS[index], 23], struck)));
      if (middle) parts.push(drawMarks(middle, [50, 62, Math.min(28, 135 / middle.length)], struck));
      const marks = [...(middle + corners + pad)].join(" ");
      content = say("cellEmpty") + (marks ? `, ${say("cellMarks", { digits: marks })}` : "");
    }
    this.#cells[at].setAttribute("aria-label", this.#describe(name, content));
    const [x, y] = [(at % puzzle.size) * CELL, Math.floor(at / puzzle.size) * CELL];
    return svg("g", { transform: `translate(${x} ${y})` }, ...parts);
  }

  /**
   * @param {string} name
   * @param {string} content
   */
  #describe(name, content) {
    const { work, layout } = this.#session;
    const { cages = [], regions = [], extra_regions: extra = [] } = work.puzzle;
    const own = [...cages, ...extra.map((cells) => ({ cells, sum: undefined }))].filter(({ cells }) =>
      cells.includes(name),
    );
    const region = regions.findIndex((cells) => cells.includes(name));
    return [
      `${say("cell", { row: name[1], column: name[3] })}: ${content}`,
      ...own.map(({ sum, cells }) => say("cellCage", { sum: sum ?? "?", cells: cells.join(" ") })),
      ...(layout?.windows.includes(name) ? [say("cellWindow")] : []),
      ...(region >= 0 ? [say("cellRegion", { number: region + 1 })] : []),
    ].join("; ");
  }
}

/**
 * The player's own marks.
 * @param {string} marks
 * @param {number[]} place
 * @param {string[]} struck
 */
function drawMarks(marks, place, struck) {
  const drawn = (/** @type {string} */ mark) =>
    struck.includes(mark) ? svg("tspan", { class: "removed" }, mark) : mark;
  return fill(text("", "entry", place), ...[...marks].map(drawn));
}

/**
 * A candidate in its place on a 3×3 pad.
 * @param {string} digit
 * @param {boolean} hasCages
 * @param {boolean} isStruck
 */
function drawCandidate(digit, hasCages, isStruck) {
  const [size, top, step] = hasCages ? [21, 46, 19.5] : [26, 32, 28];
  const index = Number(digit) - 1;
  const [x, y] = [50 + ((index % 3) - 1) * (step + 2), top + Math.floor(index / 3) * step];
  if (!isStruck) return [text(digit, "faint", [x, y, size])];
  const stroke = svg("path", { class: "removed", "stroke-width": 2, d: `M${x - 8} ${y}l16 -15` });
  return [text(digit, "removed", [x, y, size], true), stroke];
}
