// New puzzles from the generator, and those of the day.

import { Latest, ask } from "../engine.js";
import { labelled, menu, singleButton } from "../ui/controls.js";
import { evenRow, fill, html, prose } from "../ui/dom.js";
import { failure, notify } from "../ui/notice.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { say } from "../words.js";
import { allWork, changeSettings, settings } from "../work/store.js";
import { GRADES, newWork } from "../work/work.js";
import { opening } from "./opening.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("../work/work.js").Grade} Grade
 * @typedef {{kind: string, grade: Grade, size?: number, seed?: number}} Recipe
 */

export const KINDS = /** @type {const} */ (["killer", "hyper", "hyper-killer", "greater-than"]);
const OTHER_SIZES = [6, 4, 8, 12];
/** Milliseconds. Most puzzles are made sooner, and need no notice. */
const LONG_WAIT = 300;

/**
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 */
async function generated(recipe, signal) {
  return { ...newWork(await ask("generate", recipe, signal)), grade: recipe.grade };
}

/**
 * @param {App} app
 * @param {Recipe} recipe
 * @param {string} [daily]
 */
function start(app, recipe, daily) {
  closeSheet();
  const task = async (/** @type {AbortSignal} */ signal) => {
    const waiting = setTimeout(() => {
      if (!signal.aborted) notify("opening", say("making"), [[say("cancel"), () => opening.cancel()]]);
    }, LONG_WAIT);
    const work = await generated(recipe, signal).finally(() => clearTimeout(waiting));
    app.open({ ...work, daily }, "play");
  };
  opening.run(task, (error) =>
    notify("opening", error.message, [[say("retry"), () => start(app, recipe, daily)]]),
  );
}

/**
 * Everyone whose calendar shows the same day gets the same seed.
 * @param {App} app
 * @param {Grade} grade
 */
function startDaily(app, grade) {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const day = parts.map((part) => String(part).padStart(2, "0")).join("-");
  const begun = allWork().find((work) => work.daily === day && work.grade === grade);
  if (!begun) {
    const seed = Number(day.replaceAll("-", "") + GRADES.indexOf(grade));
    return start(app, { kind: "killer", grade, seed }, day);
  }
  opening.cancel();
  app.open(begun, "play");
}

/** @param {App} app */
export function dailyButtons(app) {
  const buttons = GRADES.map((grade) => singleButton(say(grade), () => startDaily(app, grade)));
  return html("div", { class: "choice", role: "group", "aria-label": say("daily") }, ...buttons);
}

/** @param {App} app */
export function openNewPuzzleSheet(app) {
  /** @type {[string, string][]} */
  const kinds = KINDS.map((kind) => [kind, say(kind)]);
  OTHER_SIZES.forEach((size) => kinds.push([String(size), say("small", { size })]));
  const kind = menu(kinds, settings.kind ?? "killer", (chosen) => {
    changeSettings({ kind: chosen });
    limitGrades();
  });
  const grade = menu(
    GRADES.map((name) => [name, say(name)]),
    settings.grade ?? "easy",
    (chosen) => changeSettings({ grade: chosen }),
  );
  // A 4×4 killer is too small to be anything but easy.
  function limitGrades() {
    grade.disabled = kind.value === "4";
    grade.value = grade.disabled ? "easy" : (settings.grade ?? "easy");
  }
  limitGrades();
  const go = () => {
    const shape = Number(kind.value) ? { kind: "killer", size: Number(kind.value) } : { kind: kind.value };
    start(app, { ...shape, grade: GRADES[grade.selectedIndex] });
  };
  openSheet(
    say("newPuzzle"),
    evenRow(labelled(say("kind"), kind), labelled(say("grade"), grade)),
    singleButton(say("start"), go, { class: "primary" }),
    html("h3", {}, say("daily")),
    dailyButtons(app),
  );
}

/** @type {import("../main.js").MakeView} */
export function waitingView() {
  return { panel: [prose(say("working"))] };
}

/**
 * For a first visit, when there is nothing to come back to.
 * @type {import("../main.js").MakeView}
 */
export function firstPuzzleView(app) {
  const [making, status] = [new Latest(), html("div", {}, prose(say("working")))];
  making.run(
    async (signal) => app.open(await generated({ kind: "killer", grade: "easy" }, signal)),
    (error) => fill(status, failure(error, app.refresh)),
  );
  return { panel: [status], close: () => making.cancel() };
}
