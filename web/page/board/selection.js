// Selects cells by mouse, touch or keyboard. Cells are numbered in reading order.

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  KeyW: [-1, 0],
  KeyS: [1, 0],
  KeyA: [0, -1],
  KeyD: [0, 1],
};
/** A drag that only clips a cell's corner, on its way to the next, does not select it. */
const CORNER = 0.78;
/** How often a drag is looked at in the width of a cell, however seldom the pointer reports. */
const LOOKS = 5;
/** Milliseconds for which a finger rests on a cell to add it, as Shift does. */
const HOLD = 450;

/** @typedef {{x: number, y: number}} Point In cells, from the top left corner. */

export class Selection {
  /** @type {Set<number>} */
  cells = new Set();
  cursor = 0;
  size = 9;
  /** Where nothing can be written, the cursor only reads the grid. */
  isEnabled = true;
  #grid;
  #onChange;
  /** @type {{adds: boolean, last: Point} | undefined} */
  #drag;
  #holding = 0;

  /**
   * @param {HTMLElement} grid
   * @param {() => void} onChange
   */
  constructor(grid, onChange) {
    this.#grid = grid;
    this.#onChange = onChange;
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointermove", (event) => this.#follow(event));
    // A quick drag would count as a fling, and the browser would spend the next tap on stopping it.
    grid.addEventListener("touchmove", (event) => this.isEnabled && event.preventDefault(), {
      passive: false,
    });
    grid.addEventListener("contextmenu", (event) => this.#drag && event.preventDefault());
    grid.addEventListener("lostpointercapture", () => {
      this.#drag = undefined;
      clearTimeout(this.#holding);
    });
  }

  /**
   * @param {Iterable<number>} cells
   * @param {number} cursor
   */
  select(cells, cursor = this.cursor) {
    [this.cells, this.cursor] = [new Set(cells), cursor];
    this.#onChange();
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    return { x: ((clientX - left) / width) * this.size, y: ((clientY - top) / height) * this.size };
  }

  /** @param {Point} point */
  #cellAt({ x, y }) {
    const isOnGrid = Math.min(x, y) >= 0 && Math.max(x, y) < this.size;
    return isOnGrid ? Math.floor(y) * this.size + Math.floor(x) : undefined;
  }

  /**
   * @param {number} cell
   * @param {Iterable<number>} kept
   * @param {boolean} adds
   */
  #reach(cell, kept, adds) {
    clearTimeout(this.#holding);
    const others = [...kept].filter((other) => other !== cell);
    this.select(adds ? [...others, cell] : others, cell);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const [point, before] = [this.#pointOf(event), this.cells];
    const cell = this.#cellAt(point);
    if (cell === undefined || event.button !== 0 || !this.isEnabled) return;
    const start = (/** @type {Set<number>} */ kept) => {
      this.#drag = { adds: !kept.has(cell), last: point };
      this.#reach(cell, kept, this.#drag.adds);
    };
    this.#grid.setPointerCapture(event.pointerId);
    start(event.shiftKey || event.ctrlKey || event.metaKey ? before : new Set());
    if (event.pointerType === "touch") this.#holding = setTimeout(() => start(before), HOLD);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const drag = this.#drag;
    if (!drag) return;
    for (const part of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const [from, to] = [drag.last, this.#pointOf(part)];
      const looks = Math.ceil(LOOKS * Math.hypot(to.x - from.x, to.y - from.y));
      for (let look = 1; look <= looks; look += 1) {
        const [x, y] = [from.x + ((to.x - from.x) * look) / looks, from.y + ((to.y - from.y) * look) / looks];
        const cell = this.#cellAt({ x, y });
        const isInCorner = Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) > CORNER;
        if (cell !== undefined && cell !== this.cursor && !isInCorner)
          this.#reach(cell, this.cells, drag.adds);
      }
      drag.last = to;
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns Whether the key was for the selection.
   */
  key({ key, code, shiftKey, ctrlKey, metaKey }) {
    const [hasControl, size] = [ctrlKey || metaKey, this.size];
    if (key === "Escape" || (code === "KeyA" && hasControl)) {
      this.select(code === "KeyA" && !shiftKey ? Array(size ** 2).keys() : []);
      return true;
    }
    const move = MOVES[key] ?? (hasControl ? undefined : MOVES[code]);
    if (!move) return false;
    const isExtending = shiftKey || hasControl;
    const [row, column] = [Math.floor(this.cursor / size) + move[0], (this.cursor % size) + move[1]];
    // The cursor wraps round the edge, but a selection that did would lie in pieces.
    const within = (/** @type {number} */ place) =>
      isExtending ? Math.max(0, Math.min(size - 1, place)) : (place + size) % size;
    const cell = within(row) * size + within(column);
    this.select(isExtending ? [...this.cells, this.cursor, cell] : [cell], cell);
    return true;
  }
}
