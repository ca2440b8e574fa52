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

export class Selection {
  /** @type {Set<number>} */
  cells = new Set();
  cursor = 0;
  size = 9;
  /** Where nothing can be written, the cursor only reads the grid. */
  isEnabled = true;
  #grid;
  #onChange;
  /** @type {boolean | undefined} */
  #dragAdds;

  /**
   * @param {HTMLElement} grid
   * @param {() => void} onChange
   */
  constructor(grid, onChange) {
    this.#grid = grid;
    this.#onChange = onChange;
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointermove", (event) => this.#drag(event));
    // A quick drag would count as a fling, and the browser would spend the next tap on stopping it.
    grid.addEventListener("touchmove", (event) => this.isEnabled && event.preventDefault(), {
      passive: false,
    });
    grid.addEventListener("lostpointercapture", () => (this.#dragAdds = undefined));
  }

  /**
   * @param {Iterable<number>} cells
   * @param {number} cursor
   */
  select(cells, cursor = this.cursor) {
    [this.cells, this.cursor] = [new Set(this.isEnabled ? cells : []), cursor];
    this.#onChange();
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const box = this.#grid.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * this.size;
    const y = ((clientY - box.top) / box.height) * this.size;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= this.size) return undefined;
    const isInCorner = Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) > CORNER;
    return { cell: Math.floor(y) * this.size + Math.floor(x), isInCorner };
  }

  /**
   * @param {number} cell
   * @param {Iterable<number>} kept
   */
  #reach(cell, kept) {
    const others = [...kept].filter((other) => other !== cell);
    this.select(this.#dragAdds ? [...others, cell] : others, cell);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const found = this.#locate(event);
    if (!found || event.button !== 0 || !this.isEnabled) return;
    const keeps = event.shiftKey || event.ctrlKey || event.metaKey;
    this.#dragAdds = !(keeps && this.cells.has(found.cell));
    this.#grid.setPointerCapture(event.pointerId);
    this.#reach(found.cell, keeps ? this.cells : []);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#dragAdds === undefined) return;
    // A quick drag reports several places at once.
    for (const part of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const found = this.#locate(part);
      if (found && !found.isInCorner && found.cell !== this.cursor) this.#reach(found.cell, this.cells);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns Whether the key was for the selection.
   */
  key({ code, shiftKey, ctrlKey, metaKey }) {
    const [hasControl, size] = [ctrlKey || metaKey, this.size];
    if (code === "Escape" || (code === "KeyA" && hasControl)) {
      this.select(code === "KeyA" && !shiftKey ? Array(size ** 2).keys() : []);
      return true;
    }
    const move = hasControl && code.startsWith("Key") ? undefined : MOVES[code];
    if (!move) return false;
    const row = (Math.floor(this.cursor / size) + move[0] + size) % size;
    const cell = row * size + ((this.cursor + move[1] + size) % size);
    this.select(shiftKey || hasControl ? [...this.cells, this.cursor, cell] : [cell], cell);
    return true;
  }
}
