// The saved work, and the ways to more.

import { Latest, Refusal } from "../engine.js";
import { button, enable, singleButton } from "../ui/controls.js";
import { aside, card, evenRow, fill, html } from "../ui/dom.js";
import { isShown, notify } from "../ui/notice.js";
import { say } from "../words.js";
import { exportLibrary } from "../work/backup.js";
import { nameOf } from "../work/names.js";
import { allWork, remove, save, saveTime, savedTime, savedWork } from "../work/store.js";
import { emptyDraft, isBlank } from "../work/work.js";
import { openBookletSheet } from "./booklet.js";
import { dailyButtons, openNewPuzzleSheet } from "./making.js";
import { fileButton, openOpeningSheet, opening, pictureButtons } from "./opening.js";
import { shelfItem } from "./shelf.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("../work/work.js").Work} Work
 */

/**
 * The keys of the ticked puzzles. They outlast a change of tab or language.
 * @type {Set<string>}
 */
const ticked = new Set();

/**
 * All that was deleted since its notice appeared, for one undo.
 * @type {{work: Work, seconds: number, wasOpen: boolean}[]}
 */
let deleted = [];

/** @param {App} app */
function restore(app) {
  // Another browser tab may have gone on with one.
  const gone = deleted.filter(({ work }) => !savedWork(work.key));
  gone.forEach(({ work, seconds }) => saveTime(work.key, seconds));
  if (!gone.every(({ work }) => save(work))) notify("saving", say("notSaved"));
  if (app.tab() !== "library") return;
  const open = deleted.find(({ wasOpen }) => wasOpen);
  if (open) app.open(open.work);
  else app.refresh();
}

/**
 * @param {App} app
 * @param {string[]} keys
 */
function deleteAll(app, keys) {
  const openKey = app.session.work.key;
  const works = keys.flatMap((key) => savedWork(key) ?? []);
  if (!isShown("deleting")) deleted = [];
  deleted.push(
    ...works.map((work) => ({ work, seconds: savedTime(work.key), wasOpen: work.key === openKey })),
  );
  keys.forEach(remove);
  ticked.clear();
  if (keys.includes(openKey)) app.open(allWork()[0] ?? emptyDraft(9));
  else app.refresh();
  notify("deleting", say("deleted", { count: deleted.length }), [[say("undoIt"), () => restore(app)]]);
}

/** @param {App} app */
function savedCard(app) {
  const works = allWork();
  const chosen = () => works.map(({ key }) => key).filter((key) => ticked.has(key));
  const boxes = works.map((work) =>
    html("input", { type: "checkbox", "aria-label": say("tick", { name: nameOf(work) }) }),
  );
  const all = html("input", { type: "checkbox" });
  const drop = singleButton("", () => chosen().length > 0 && deleteAll(app, chosen()), { class: "danger" });

  /**
   * @param {Work[]} some
   * @param {boolean} isTicked
   */
  function tick(some, isTicked) {
    some.forEach(({ key }) => (isTicked ? ticked.add(key) : ticked.delete(key)));
    boxes.forEach((box, at) => (box.checked = ticked.has(works[at].key)));
    const count = chosen().length;
    all.checked = count === works.length;
    enable(fill(drop, count > 0 ? say("removeSome", { count }) : say("remove")), count > 0);
  }

  /** @param {Work} work */
  function open(work) {
    opening.cancel();
    app.open(work, work.draft || isBlank(work) ? "enter" : "play");
  }

  all.addEventListener("change", () => tick(works, all.checked));
  boxes.forEach((box, at) => box.addEventListener("change", () => tick([works[at]], box.checked)));
  tick([], false);
  const items = works.map((work, at) => shelfItem(app, work, () => open(work), html("label", {}, boxes[at])));
  const head = html(
    "div",
    { class: "item shelf-head" },
    html("label", { class: "switch" }, all, say("tickAll")),
    drop,
  );
  const list = html("ul", { class: "shelf" }, ...items.map(({ element }) => element));
  return {
    items,
    element: card(say("saved"), ...(works.length > 0 ? [head, list] : [aside(say("noneSaved"))])),
  };
}

/** @type {import("../main.js").MakeView} */
export function libraryView(app) {
  const [saved, completing] = [savedCard(app), new Latest()];
  const complete = async (/** @type {AbortSignal} */ signal) => {
    for (const item of saved.items) {
      await item.complete(signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
    }
  };
  // Without the engine, the list only says a little less.
  completing.run(complete, () => {});
  const more = evenRow(
    button(say("newPuzzle"), () => openNewPuzzleSheet(app), { class: "primary" }),
    button(say("openOther"), () => openOpeningSheet(app)),
  );
  const moving = evenRow(singleButton(say("exportAll"), exportLibrary), fileButton(app, say("importAll")));
  const tickedPuzzles = () => allWork().flatMap(({ key, puzzle }) => (ticked.has(key) ? [puzzle] : []));
  const booklet = button(say("makeBooklet"), () => openBookletSheet(tickedPuzzles()));
  return {
    panel: [
      card(say("daily"), dailyButtons(app), more, evenRow(...pictureButtons(app))),
      saved.element,
      card(say("booklet"), aside(say("bookletHelp")), booklet),
      card(say("moving"), aside(say("movingHelp")), moving),
    ],
    close: () => completing.cancel(),
  };
}
