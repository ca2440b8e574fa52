// Drawing and erasing the clues of the further rules, by their shapes alone, and jigsaw regions.

import { singleButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { say } from "../words.js";
import { isSame } from "../work/work.js";
import { withRegion } from "./regions.js";

/**
 * @typedef {import("../engine.js").Clue} Clue
 * @typedef {Omit<import("../engine.js").RuleKind, "shape"> & {shape: import("../engine.js").RuleKind["shape"] | "region"}} Tool
 */

/** Milliseconds after which a digit starts a new number. */
const PATIENCE = 2000;

/**
 * The cells of each clue that a selection stands for.
 * @param {Tool["shape"]} shape
 * @param {string[]} traced In the order in which they were selected.
 */
function shaped(shape, traced) {
  if (shape === "cell") return traced.map((cell) => [cell]);
  if (shape === "edge" && traced.length > 2) return traced.slice(1).map((cell, at) => [traced[at], cell]);
  // The engine knows the rest of a row or a diagonal.
  return [["across", "diagonal"].includes(shape) ? traced.slice(0, 2) : traced];
}

/** @param {string} title */
export function capitalised(title) {
  return title[0].toUpperCase() + title.slice(1);
}

/**
 * @param {import("../work/session.js").Session} session
 * @param {(tool: Tool) => void} choose
 */
export function openRuleChoice(session, choose) {
  /** @type {Tool[]} */
  const tools = [
    { name: "region", title: say("regionTool"), shape: "region", number: "none" },
    ...(session.layout?.kinds ?? []),
  ];
  const offer = (/** @type {Tool} */ tool) =>
    singleButton(capitalised(tool.title), () => {
      closeSheet();
      choose(tool);
    });
  openSheet(say("chooseRule"), html("div", { class: "rule-list" }, ...tools.map(offer)));
}

/**
 * @param {import("../main.js").App} app
 * @param {Tool} tool
 */
export function clueDrawer({ session, board }, tool) {
  const how = say(`draw-${tool.shape}`, { size: session.work.puzzle.size });
  const advice = `${capitalised(tool.title)}: ${how} ${say(`number-${tool.number}`)}`;
  const clues = () => session.work.puzzle.clues ?? [];
  /** @type {{keys: string, cells: string[], until: number, work: object} | undefined} */
  let typing;

  /**
   * Draws on the selected cells, in place of any clue of the same rule there.
   * @param {Partial<Clue>} details
   */
  function put(details, continues = false) {
    if (board.traced.length === 0) return notify("edit", advice);
    const added = shaped(tool.shape, board.traced).map((cells) => ({ rule: tool.name, cells, ...details }));
    const isReplaced = (/** @type {Clue} */ old) =>
      old.rule === tool.name &&
      added.some(({ cells }) => shaped(tool.shape, old.cells).some((own) => isSame(own, cells)));
    session.edit({ clues: [...clues().filter((old) => !isReplaced(old)), ...added] }, continues);
  }

  /**
   * On a large grid, a 1 and the key after it make one digit if they can.
   * @param {string} keys
   */
  function digitsIn(keys) {
    const form = session.work.puzzle.size > 9 ? /1[0-6]|[1-9]/g : /[1-9]/g;
    return [...keys.matchAll(form)].map(([digit]) => Number(digit));
  }

  return {
    advice,
    draw() {
      const [{ puzzle }, cells] = [session.work, board.selected];
      if (tool.shape === "region" && cells.length === puzzle.size)
        session.edit({ regions: withRegion(puzzle, cells) });
      else if (tool.shape === "region" || ["needed", "digits"].includes(tool.number)) notify("edit", advice);
      else put({});
    },
    /** @param {string} key */
    type(key) {
      if (tool.number === "none") return notify("edit", advice);
      const [before, last] = [session.work, typing];
      const goesOn = last && performance.now() < last.until && isSame(last.cells, board.traced);
      const keys = (goesOn ? last.keys : "") + key;
      put(
        tool.number === "digits" ? { digits: digitsIn(keys) } : { value: Number(keys) },
        goesOn && last.work !== before,
      );
      typing = {
        keys,
        cells: board.traced,
        until: performance.now() + PATIENCE,
        work: goesOn ? last.work : before,
      };
    },
    /** The clues of this rule at the selected cells; or where there are none, those of any rule. */
    erase() {
      if (tool.shape === "region") return session.edit({ regions: undefined });
      const touched = clues().filter(({ cells }) => cells.some((cell) => board.selected.includes(cell)));
      const own = touched.filter(({ rule }) => rule === tool.name);
      session.edit({ clues: clues().filter((clue) => !(own.length > 0 ? own : touched).includes(clue)) });
    },
  };
}
