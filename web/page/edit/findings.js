// What a check of a puzzle has found.

import { singleButton } from "../ui/controls.js";
import { caution, html, prose } from "../ui/dom.js";
import { say } from "../words.js";

/** @typedef {import("../engine.js").Problem} Problem */

/** @param {import("../engine.js").Status | null} status */
export function verdict(status) {
  return html("p", { class: `verdict ${status ?? ""}` }, say(status ?? "unsettled"));
}

/**
 * The cells of every change that would mend the puzzle; without any, those of its slips or its conflict.
 * @param {Problem[]} problems
 */
export function suspects(problems) {
  const mends = problems.filter(({ mended }) => mended);
  return [...new Set((mends.length > 0 ? mends : problems).flatMap(({ cells }) => cells))];
}

/**
 * The problems, each with its mend one click away.
 * @param {import("../main.js").App} app
 * @param {Problem[]} problems
 */
export function problemList({ session }, problems) {
  const item = (/** @type {Problem} */ { message, mended }) => {
    // What the mended puzzle leaves out has to go.
    const changes = { rules: undefined, givens: undefined, cages: undefined, ...mended };
    const mend = mended && singleButton(say("mend"), () => session.edit(changes));
    return html("li", { class: "item" }, prose(message), mend);
  };
  return problems.length > 0 && html("ul", { class: "stack" }, ...problems.map(item));
}

/**
 * Why a puzzle has no solution. Only the print can tell which mend is the right one.
 * @param {import("../main.js").App} app
 * @param {Problem[]} problems
 */
export function faultList(app, problems) {
  const count = problems.filter(({ mended }) => mended).length;
  const warning = count > 1 && caution(say("alternatives", { count }));
  const list = problemList(app, problems);
  return html("div", { class: "stack" }, warning, list, count === 1 && prose(say("compare")));
}

/** @param {import("../engine.js").Layout | undefined} layout */
export function piecesRemarks(layout) {
  const remark = (/** @type {string[]} */ [cell]) => caution(say("inPieces", { cell }));
  return layout?.scattered.map(remark) ?? [];
}
