// One puzzle in the list of saved work.

import { thumbnail } from "../board/thumbnail.js";
import { ask } from "../engine.js";
import { button } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { language, say } from "../words.js";
import { clockText, nameOf } from "../work/names.js";
import { isOn, save, savedTime, savedWork } from "../work/store.js";
import { cluesOf, digitsOf, hasProgress, isGiven } from "../work/work.js";
import { graded } from "./grading.js";

/** @typedef {import("../work/work.js").Work} Work */

/**
 * Givens are nobody's progress.
 * @param {Work} work
 */
function countsOf({ puzzle, entries }) {
  const own = [...entries].filter((_, at) => !isGiven(puzzle, at));
  return { filled: own.filter((digit) => digit !== ".").length, open: own.length };
}

/**
 * @param {Work} work
 * @param {boolean} [isSolved] Known only for a full grid.
 */
function progressText(work, isSolved) {
  const counts = countsOf(work);
  if (work.draft) return say("draft");
  if (isSolved !== undefined) return say(isSolved ? "isSolved" : "isWrong");
  if (counts.filled > 0) return say("progress", counts);
  return say(hasProgress(work) ? "onlyMarks" : "notStarted");
}

/**
 * @param {import("../main.js").App} app
 * @param {Work} work
 * @param {() => void} open
 * @param {HTMLElement} picker
 */
export function shelfItem({ session }, work, open, picker) {
  const isOpen = work.key === session.work.key;
  const { filled, open: count } = countsOf(work);
  const seconds = savedTime(work.key) - (work.restarted ?? 0);
  const day = new Date(work.updated).toLocaleDateString(language(), { dateStyle: "medium" });
  const when = [day, isOn("timer") && seconds >= 1 && hasProgress(work) && clockText(seconds)];
  const facts = html("span", { class: "facts" });
  const title = html(
    "span",
    { class: "title" },
    html("b", {}, nameOf(work)),
    " ",
    isOpen && html("span", { class: "badge" }, say("isOpen")),
  );
  const bar = html("progress", { value: filled, max: count || 1, "aria-hidden": "true" });
  const text = html(
    "span",
    { class: "stack" },
    title,
    facts,
    bar,
    html("span", { class: "muted" }, when.filter(Boolean).join(" · ")),
  );

  /**
   * @param {Work["grade"]} grade
   * @param {boolean} [isSolved]
   */
  function describe(grade, isSolved) {
    fill(facts, grade && `${say(grade)} · `, progressText(work, isSolved));
  }

  describe(work.grade);
  return {
    element: html(
      "li",
      {},
      button([thumbnail(work), text], open, { "aria-current": isOpen && "true" }),
      picker,
    ),
    /**
     * Adds what only the engine can tell.
     * @param {AbortSignal} signal
     */
    async complete(signal) {
      const request = { puzzle: work.puzzle, entries: digitsOf(work), selected: [] };
      const isSolved = filled === count ? (await ask("position", request, signal)).solved : undefined;
      describe(work.grade, isSolved);
      const grade = await graded(work, signal);
      describe(grade, isSolved);
      const now = savedWork(work.key);
      if (!now || grade === now.grade || cluesOf(now.puzzle) !== cluesOf(work.puzzle)) return;
      if (isOpen) session.amend({ grade });
      else save({ ...now, grade });
    },
  };
}
