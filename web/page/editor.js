// Changing a puzzle, which entering and setting have in common.

import { cellNumber } from "./board.js";
import { button, card, choice, fill, html, labelled, prose, toggle } from "./dom.js";
import { keypad } from "./keys.js";
import { newWork } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {import("./engine.js").Puzzle} Puzzle
 * @typedef {import("./engine.js").Cage} Cage
 */

/** No sum reaches 50, so a higher digit is a whole sum, and the next one replaces it. */
const HIGHEST_TENS = "4";

/**
 * @param {string[]} cells
 * @param {Cage} cage
 */
function isCageOf(cells, cage) {
  const isOneOfItsCells = cells.length === 1 && cage.cells.includes(cells[0]);
  return (
    isOneOfItsCells ||
    (cage.cells.length === cells.length && cells.every((cell) => cage.cells.includes(cell)))
  );
}

/**
 * Gives the selected cage a sum, or makes the cells a cage and takes them out of any other.
 * @param {Cage[]} cages
 * @param {string[]} cells
 * @param {number | undefined} sum
 * @returns {Cage[]}
 */
function withCage(cages, cells, sum) {
  const own = cages.find((cage) => isCageOf(cells, cage));
  if (own) return cages.map((cage) => (cage === own ? { sum, cells: cage.cells } : cage));
  const rest = cages.map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !cells.includes(cell)) }));
  return [...rest.filter((cage) => cage.cells.length > 0), { sum, cells }];
}

/**
 * The findings of a check, each with its mend one click away.
 * @param {import("./main.js").App} app
 * @param {import("./engine.js").Problem[]} problems
 */
export function problemList({ session }, problems) {
  // The name may have changed since the check.
  const adopt = (/** @type {Puzzle} */ mended) =>
    session.change({ puzzle: { ...mended, id: session.work.puzzle.id }, grade: undefined });
  const item = (/** @type {import("./engine.js").Problem} */ { message, mended }) => {
    const mend = mended && button(say("mend"), () => adopt(mended));
    return html("li", { class: "item" }, prose(message), mend);
  };
  return problems.length > 0 && html("ul", { class: "stack" }, ...problems.map(item));
}

/** @param {import("./engine.js").Status | null} status */
export function verdict(status) {
  return html("p", { class: `verdict ${status ?? ""}` }, say(status ?? "unsettled"));
}

/** @param {import("./main.js").App} app */
export function editor({ session, board }) {
  /** The first digit of a sum, while a second may follow. */
  let tens = "";
  /** Whether the first digit changed anything, and so is in the history. */
  let isTensKept = false;
  const { puzzle: opened } = session.work;
  const tool = choice(
    say("tool"),
    [
      ["cage", say("cageTool")],
      ["given", say("givenTool")],
    ],
    () => (tens = ""),
  );
  if (opened.givens && !opened.cages?.length) tool.choose("given");

  /** @param {Partial<Puzzle>} changes */
  function edit(changes, continues = false) {
    session.change({ puzzle: { ...session.work.puzzle, ...changes }, grade: undefined }, continues);
  }

  /** @param {string} digit */
  function give(digit) {
    const { givens, size } = session.work.puzzle;
    const digits = [...(givens ?? ".".repeat(size ** 2))];
    edit({ givens: digits.map((old, at) => (board.selection.cells.has(at) ? digit : old)).join("") });
  }

  /** @param {number | undefined} sum */
  function cage(sum, continues = false) {
    const { selected } = board;
    if (selected.length > 0)
      edit({ cages: withCage(session.work.puzzle.cages ?? [], selected, sum) }, continues);
  }

  /** @param {string} digit */
  function type(digit) {
    if (tool.value === "given") {
      if (Number(digit) <= session.work.puzzle.size) give(digit.replace("0", "."));
    } else if (tens || digit !== "0") {
      const [before, first] = [session.work, tens];
      cage(Number(first + digit), Boolean(first) && isTensKept);
      [tens, isTensKept] = [first || digit > HIGHEST_TENS ? "" : digit, session.work !== before];
    }
  }

  function erase() {
    const [{ selected }, { cages = [], allowed }] = [board, session.work.puzzle];
    if (tool.value === "cage") {
      edit({ cages: cages.filter(({ cells }) => !cells.some((cell) => selected.includes(cell))) });
    } else if (allowed?.some(({ cell }) => selected.includes(cell))) {
      edit({ allowed: allowed.filter(({ cell }) => !selected.includes(cell)) });
    } else {
      give(".");
    }
  }

  function goToUncaged() {
    const { cages = [], size } = session.work.puzzle;
    const caged = new Set(cages.flatMap(({ cells }) => cells.map((cell) => cellNumber(cell, size))));
    const next = [...Array(size ** 2).keys()].find((at) => !caged.has(at));
    if (next !== undefined) board.selection.select([next], next);
  }

  /**
   * @param {"windows" | "diagonals"} label
   * @param {string} rule The start of the names that it stands for, and the first of them.
   */
  function ruleSwitch(label, rule) {
    const isOwn = (/** @type {string} */ name) => name.startsWith(rule.replace(/s$/, ""));
    const rules = () => session.work.puzzle.rules ?? [];
    const { element, input } = toggle(say(label), false, (isOn) => {
      edit({ rules: [...rules().filter((name) => !isOwn(name)), ...(isOn ? [rule] : [])] });
    });
    return { element, update: () => (input.checked = rules().some(isOwn)) };
  }

  const switches = [
    ...(opened.size === 9 ? [ruleSwitch("windows", "hyper")] : []),
    ruleSwitch("diagonals", "diagonals"),
  ];
  const keys = keypad(session, "1234567890", { type, erase }, [button(say("noSum"), () => cage(undefined))]);
  const name = html("input", { type: "text", maxlength: 200 });
  name.addEventListener("change", () =>
    session.change({ puzzle: { ...session.work.puzzle, id: name.value || undefined } }),
  );
  const empty = [9, 6, 4].map((size) => button(`${size}×${size}`, () => session.open(newWork({ size }))));
  const tally = html("div", { class: "stack", id: "tally" });

  function showTally() {
    tally.classList.toggle("stale", !session.layout);
    if (!session.layout) return;
    const { total, whole, uncaged } = session.layout;
    const figure = html(
      "span",
      {},
      html("span", { class: "figure" }, String(total)),
      ` ${say("total", { whole })}`,
    );
    fill(
      tally,
      html(
        "div",
        { class: "item" },
        figure,
        html("span", { class: "muted" }, say("uncaged", { count: uncaged.length })),
      ),
      html("progress", { value: total, max: whole, "aria-label": say("totalLabel") }),
    );
  }

  const emptyGrid = html("div", { class: "stack", role: "group", "aria-label": say("emptyGrid") });
  fill(
    emptyGrid,
    html("span", { class: "muted" }, say("emptyGrid")),
    html("div", { class: "row even" }, ...empty),
  );
  return {
    tools: html(
      "section",
      {},
      tally,
      tool.element,
      ...keys.elements,
      html("div", { class: "row" }, ...switches.map(({ element }) => element)),
    ),
    details: card(
      say("thisPuzzle"),
      html("p", { class: "muted" }, say("editHelp")),
      labelled(say("name"), name),
      emptyGrid,
    ),
    /** @param {import("./main.js").Change} change */
    update(change) {
      if (change !== "layout") tens = "";
      if (name !== document.activeElement) name.value = String(session.work.puzzle.id ?? "");
      switches.forEach(({ update }) => update());
      keys.update();
      showTally();
    },
    /** @param {KeyboardEvent} event */
    key(event) {
      if (event.key === "Enter" && board.hasFocus) goToUncaged();
      else if (event.key === "?") cage(undefined);
      else return keys.key(event);
      return true;
    },
  };
}
