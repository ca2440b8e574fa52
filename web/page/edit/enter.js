// Entering a printed puzzle, and finding the slip in it.

import { cellNumber } from "../board/cells.js";
import { Latest, ask } from "../engine.js";
import { openOpeningSheet, pictureButtons } from "../library/opening.js";
import { twinOf } from "../library/twins.js";
import { button, singleButton } from "../ui/controls.js";
import { aside, caution, fill, html, liveRegion, prose, row } from "../ui/dom.js";
import { help, isTouchScreen } from "../ui/help.js";
import { failure, notify } from "../ui/notice.js";
import { scrollToTop } from "../ui/panel.js";
import { say } from "../words.js";
import { nameOf } from "../work/names.js";
import { allWork, remove, save, savedWork, settings } from "../work/store.js";
import { hasClues, isGiven } from "../work/work.js";
import { editor } from "./editor.js";
import { faultList, piecesRemarks, problemList, suspects, verdict } from "./findings.js";

/**
 * @typedef {import("../engine.js").Problem} Problem
 * @typedef {import("../ui/dom.js").Child} Child
 */

/** @param {import("../main.js").App} app */
function welcome(app) {
  const played = savedWork(settings.played);
  const edit = played && singleButton(say("editCopy", { name: nameOf(played) }), () => app.open(played));
  const draft = allWork().find((work) => work.draft && work.key !== app.session.work.key);
  const goOn = draft && singleButton(say("goOnWith", { name: nameOf(draft) }), () => app.open(draft));
  const open = button(say("openOther"), () => openOpeningSheet(app));
  const how = prose(say(isTouchScreen() ? "enterTouch" : "enterMouse"));
  return [row(...pictureButtons(app), open), how, (goOn || edit) && row(goOn, edit)];
}

/**
 * A printed puzzle is not mended by making up givens for it.
 * @param {Problem} problem Of a puzzle with several solutions.
 */
function inventsGivens({ mended, cells }) {
  return mended !== undefined && cells.length > 0;
}

/** @type {import("../main.js").MakeView} */
export function enterView(app) {
  const { session, redraw } = app;
  const [editing, checking, findings] = [editor(app), new Latest(), liveRegion()];
  /** @type {string[]} */
  let faulty = [];

  /** In a killer, the cells with neither a cage nor a given. */
  function bareCells() {
    const { puzzle } = session.work;
    const uncaged = puzzle.cages?.length && !puzzle.clues?.length ? (session.layout?.uncaged ?? []) : [];
    return uncaged.filter((name) => !isGiven(puzzle, cellNumber(name, puzzle.size)));
  }

  /**
   * @param {Problem[]} faults
   * @param {Child[]} children
   */
  function show(faults, ...children) {
    faulty = suspects(faults);
    fill(findings, ...children);
    scrollToTop();
    redraw();
  }

  /** A draft may turn out to be a puzzle that is already here. */
  function play() {
    const { work } = session;
    const others = allWork().filter(({ key }) => key !== work.key);
    const twin = work.draft ? twinOf(work, others) : work;
    if (twin !== work) remove(work.key);
    const finished = { ...twin, draft: undefined };
    save(finished);
    app.open(finished, "play");
    if (twin !== work) notify("opening", say("knownAs", { name: nameOf(finished) }));
  }

  function showUnique() {
    const cells = bareCells();
    const bare = cells.length > 0 && caution(say("bare", { cells: cells.join(", ") }));
    const remarks = [...piecesRemarks(session.layout), ...(bare ? [bare] : [])];
    if (remarks.length > 0) return show([], ...remarks, row(singleButton(say("playAnyway"), play)));
    const go = singleButton(say("playIt"), play, { class: "primary" });
    show([], html("div", { class: "item" }, verdict("unique"), go));
  }

  function check() {
    show([], prose(say("working")));
    const task = async (/** @type {AbortSignal} */ signal) => {
      const { status, problems } = await ask("check", { puzzle: session.work.puzzle }, signal);
      const heading = [verdict(status), ...piecesRemarks(session.layout)];
      if (status === "unique") return showUnique();
      if (status === "none") return show(problems, ...heading, faultList(app, problems));
      const doubts = problems.filter((problem) => !inventsGivens(problem));
      show([], ...heading, problemList(app, doubts), status && aside(say("missingClue")));
    };
    checking.run(task, (error) => show([], failure(error, app.refresh)));
  }

  /** A killer is checked unasked once about one cage is missing; until then, only for plain slips. */
  function checkIfDue() {
    const { layout, failure: error, work } = session;
    const { cages = [], size } = work.puzzle;
    if (!layout) return show([], error && failure(error, app.refresh));
    if (!hasClues({ ...work.puzzle, rules: [] })) return show([], ...welcome(app));
    if (bareCells().length <= size || cages.length === 0) return check();
    const count = aside(say("uncaged", { count: bareCells().length }));
    const rest = html("div", { class: "item" }, count, singleButton(say("checkNow"), check));
    show(layout.slips, problemList(app, layout.slips), ...piecesRemarks(layout), rest);
  }

  return {
    isWritable: true,
    actions: editing.actions,
    panel: [findings, editing.rules, help("edit")],
    controls: editing.controls,
    picture: () => ({
      tints: { uncaged: bareCells(), doubt: session.layout?.scattered.flat() ?? [], fault: faulty },
    }),
    update(change) {
      editing.update(change);
      if (change === "layout") checkIfDue();
      if (change === "puzzle") {
        checking.cancel();
        show([], prose(say("working")));
      }
    },
    key: editing.key,
    close: () => checking.cancel(),
  };
}
