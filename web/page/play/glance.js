// What the selected cells show at a glance: their cage's combinations, and their sum.

import { button } from "../ui/controls.js";
import { html, prose } from "../ui/dom.js";
import { say } from "../words.js";
import { spelt } from "../work/digits.js";
import { ruledOut, withRuledOut } from "./candidates.js";

/** @typedef {import("../engine.js").Position} Position */

/** A cage without a sum may have over a hundred. */
const MOST_COMBINATIONS = 12;

/**
 * @param {import("../work/session.js").Session} session
 * @param {Position["cages"][0]} cage
 */
function cageLine(session, { cells, sum, combinations }) {
  const chip = (/** @type {string} */ digits) => {
    const isStruck = () => ruledOut(session.work, cells).includes(digits);
    const strike = () => {
      session.play({ ruled_out: withRuledOut(session.work, cells, digits) });
      element.setAttribute("aria-pressed", String(isStruck()));
    };
    const label = session.work.puzzle.size > 9 ? spelt(digits).join(" ") : digits;
    const state = { "aria-label": say("strike", { digits: label }), "aria-pressed": String(isStruck()) };
    const element = button(label, strike, { class: "chip", ...state });
    return element;
  };
  const chips = combinations.slice(0, MOST_COMBINATIONS).map(chip);
  const rest = combinations.length - chips.length;
  const note = chips.length === 0 ? say("noCombination") : rest > 0 && say("more", { count: rest });
  const title = html("b", {}, say("combinations", { sum: sum ?? "?" }));
  return html("div", { class: "chips", "data-cells": cells.join(" ") }, title, ...chips, note);
}

/**
 * @param {Position} position
 * @param {number} count
 */
function sumLine({ sum, contradiction }, count) {
  if (contradiction) return say(contradiction === "entries" ? "wrongEntries" : "wrongSums");
  return sum === null ? say("unknownSum", { count }) : say("knownSum", { count, sum });
}

/**
 * @param {import("../work/session.js").Session} session
 * @param {Position} position
 * @param {number} count Of the selected cells.
 */
export function glance(session, position, count) {
  const cages = position.cages.map((cage) => cageLine(session, cage));
  return count > 1 ? [...cages, prose(sumLine(position, count))] : cages;
}
