// The grid: a picture for the eye, under a grid of cells for pointers and screen readers.

import { fill, html, refill, svg, withAttributes } from "../ui/dom.js";
import { say } from "../words.js";
import { spelt, symbolOf } from "../work/digits.js";
import { isOn } from "../work/store.js";
import { isGiven } from "../work/work.js";
import { CELL, allCells, cellName, placeOf } from "./cells.js";
import { drawColours, drawCoordinates, drawItem, drawTint } from "./drawing.js";
import { ADVANCE, drawContent } from "./marks.js";
import { Selection } from "./selection.js";
import { cageTints, sketch } from "./sketch.js";

/**
 * What a view wants shown. Lists of digits have a string for each cell.
 * @typedef {object} Picture
 * @property {string} [digits] With `.` for an empty cell; the givens if absent.
 * @property {string[]} [candidates]
 * @property {string[]} [centre]
 * @property {string[]} [corner]
 * @property {string[]} [colours]
 * @property {Record<string, string[]>} [tints] Cells by class; later ones lie on top.
 * @property {string} [equal] The digit to draw out.
 * @property {string[]} [clashes]
 * @property {[string, number][]} [placed]
 * @property {[string, number][]} [removed]
 */

/**
 * How far the sums reach into each cell that has any.
 * @param {import("../engine.js").Item[]} frame
 */
function sumReaches(frame) {
  /** @type {Record<string, number>} */
  const reaches = {};
  for (const item of frame) {
    if (item.kind !== "text" || item.tone !== "cage") continue;
    const name = `r${Math.ceil(item.y / CELL)}c${Math.ceil(item.x / CELL)}`;
    reaches[name] = Math.max(reaches[name] ?? 0, (item.x % CELL) + ADVANCE * item.size * item.text.length);
  }
  return reaches;
}

export class Board {
  /** @type {() => void} */
  onSelect = () => {};
  #session;
  #picture = svg("svg", { class: "drawing", "aria-hidden": "true" });
  #grid = html("div", { role: "grid", "aria-multiselectable": "true" });
  #cover = html("div", { class: "cover", hidden: true });
  /** @type {HTMLElement[]} */
  #cells = [];

  /**
   * @param {HTMLElement} container
   * @param {import("../work/session.js").Session} session
   */
  constructor(container, session) {
    this.#session = session;
    fill(container, this.#picture, this.#grid, this.#cover);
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

  /** The same, in the order in which they were selected. */
  get traced() {
    return [...this.selection.cells].map((at) => cellName(at, this.selection.size));
  }

  focus() {
    this.#cells[this.selection.cursor]?.focus({ preventScroll: true });
  }

  /**
   * Readies the grid for a view.
   * @param {boolean} isWritable
   */
  prepare(isWritable) {
    const { size } = this.#session.work.puzzle;
    if (this.#cells.length !== size ** 2) this.#resize(size);
    this.selection.isEnabled = isWritable;
    this.#showSelection();
  }

  /** @param {HTMLElement} [content] What hides the grid; nothing shows it again. */
  cover(content) {
    this.#cover.hidden = !content;
    this.#grid.hidden = Boolean(content);
    fill(this.#cover, content);
  }

  #showSelection() {
    const { cells, cursor, isEnabled } = this.selection;
    withAttributes(this.#grid, { "aria-label": say("grid"), "aria-readonly": String(!isEnabled) });
    this.#cells.forEach((cell, at) => {
      const isSelected = isEnabled && cells.has(at);
      withAttributes(cell, { "aria-selected": String(isSelected), tabindex: at === cursor ? 0 : -1 });
    });
    if (this.hasFocus) this.focus();
  }

  /** @param {number} size */
  #resize(size) {
    Object.assign(this.selection, { size, cursor: 0, cells: new Set() });
    this.#cells = Array.from({ length: size ** 2 }, () => html("div", { role: "gridcell", tabindex: -1 }));
    const row = (/** @type {number} */ y) =>
      html("div", { role: "row" }, ...this.#cells.slice(y * size, (y + 1) * size));
    fill(this.#grid, ...Array.from({ length: size }, (_, y) => row(y)));
    this.#picture.setAttribute("viewBox", `0 0 ${size * CELL} ${size * CELL}`);
  }

  /**
   * Shrinks the grid for the clues outside it.
   * @param {number} side
   * @param {number[]} margins
   */
  #leaveRoom(side, [before, after]) {
    const [start, size] = [before, side].map((part) => `${(100 * part) / (before + side + after)}%`);
    for (const { style } of [this.#picture, this.#grid])
      Object.assign(style, { left: start, top: start, width: size, height: size });
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { puzzle } = this.#session.work;
    const { frame, windows, shaded, margins } = this.#session.layout ?? sketch(puzzle);
    const [cells, reaches] = [allCells(puzzle.size), sumReaches(frame)];
    const layers = [
      this.#drawTints(picture, shaded),
      drawCoordinates(puzzle.size, margins),
      frame.map(drawItem),
    ];
    this.#leaveRoom(puzzle.size * CELL, margins);
    const drawCell = (/** @type {string} */ name, /** @type {number} */ at) => {
      const content = this.#contentOf(at, picture, reaches[name] ?? 0);
      const facts = this.#factsOf(name, windows, picture.colours?.[at]);
      const label = [describe(name, content), ...facts].join("; ");
      if (this.#cells[at].ariaLabel !== label) this.#cells[at].setAttribute("aria-label", label);
      const [y, x] = placeOf(name).map((place) => place * CELL);
      return svg("g", { transform: `translate(${x} ${y})` }, ...drawContent(content));
    };
    refill(this.#picture, [...layers.map((layer) => svg("g", {}, ...layer)), ...cells.map(drawCell)]);
  }

  /**
   * @param {Picture} picture
   * @param {string[]} windows
   */
  #drawTints({ tints = {}, colours = [], digits = "", equal }, windows) {
    const { puzzle } = this.#session.work;
    const cells = allCells(puzzle.size);
    const drawAll = (/** @type {Record<string, string[]>} */ byTone, rim = 0) =>
      Object.entries(byTone).flatMap(([tone, names]) =>
        names.map((name) => drawTint(tone, name, windows.includes(name) ? rim : 0)),
      );
    // Tints that mean something are never mixed with the player's colours, and leave a window its rim.
    if (Object.values(tints).some((names) => names.length > 0))
      return [...drawAll({ window: windows }), ...drawAll(tints, 10)];
    return [
      ...drawAll(isOn("tinted") ? cageTints(puzzle) : {}),
      ...colours.flatMap((own, at) => drawColours(own, cells[at])),
      ...drawAll({ window: windows, equal: cells.filter((_, at) => equal && digits[at] === equal) }),
    ];
  }

  /**
   * @param {number} at
   * @param {Picture} picture
   * @param {number} sumReach
   * @returns {import("./marks.js").Content}
   */
  #contentOf(at, { digits, candidates, centre, corner, equal = "", clashes, placed, removed }, sumReach) {
    const { puzzle } = this.#session.work;
    const name = cellName(at, puzzle.size);
    const here = (/** @type {[string, number][]} */ list = []) =>
      list.flatMap(([cell, digit]) => (cell === name ? [symbolOf(digit)] : [])).join("");
    const written = isGiven(puzzle, at) ? "ink" : "entry";
    return {
      digit: here(placed)[0] ?? (digits ?? puzzle.givens)?.[at].replace(".", "") ?? "",
      tone: here(placed) ? "placed" : clashes?.includes(name) ? "clash" : written,
      isGiven: isGiven(puzzle, at),
      centre: centre?.[at] ?? "",
      corner: corner?.[at] ?? "",
      candidates: candidates?.[at] ?? puzzle.allowed?.find(({ cell }) => cell === name)?.digits ?? "",
      removed: here(removed),
      equal,
      hasCages: Boolean(puzzle.cages?.length || puzzle.extra_regions?.length),
      isLarge: puzzle.size > 9,
      sumReach,
    };
  }

  /** @param {import("../engine.js").Clue} clue */
  #nameOf({ rule, value, digits = [], cells }) {
    const title = this.#session.layout?.kinds.find(({ name }) => name === rule)?.title ?? rule;
    return `${[title, value ?? [], digits].flat().join(" ")}: ${cells.join(" ")}`;
  }

  /**
   * What a cell belongs to, for a screen reader.
   * @param {string} name
   * @param {string[]} windows
   * @param {string} colours
   */
  #factsOf(name, windows, colours = "") {
    const { cages = [], regions = [], extra_regions: extra = [], clues = [] } = this.#session.work.puzzle;
    const own = [...cages, ...extra.map((cells) => ({ cells, sum: undefined }))].filter(({ cells }) =>
      cells.includes(name),
    );
    const region = regions.findIndex((cells) => cells.includes(name));
    return [
      ...own.map(({ sum, cells }) => say("cellCage", { sum: sum ?? "?", cells: cells.join(" ") })),
      ...clues.filter(({ cells }) => cells.includes(name)).map((clue) => this.#nameOf(clue)),
      ...(windows.includes(name) ? [say("cellWindow")] : []),
      ...(region >= 0 ? [say("cellRegion", { number: region + 1 })] : []),
      ...(colours ? [say("cellColours", { numbers: [...colours].join(" ") })] : []),
    ];
  }
}

/**
 * @param {string} name
 * @param {import("./marks.js").Content} content
 */
function describe(name, { digit: symbol, tone, isGiven, centre, corner, candidates }) {
  const [[digit], marks] = [spelt(symbol), spelt((centre || candidates) + corner).join(" ")];
  const [row, column] = placeOf(name).map((place) => place + 1);
  const parts = digit
    ? [isGiven ? say("cellGiven", { digit }) : digit, tone === "clash" && say("cellClash")]
    : [say("cellEmpty"), marks && say("cellMarks", { digits: marks })];
  return `${say("cell", { row, column })}: ${parts.filter(Boolean).join(", ")}`;
}
