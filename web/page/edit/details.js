// What is set for a puzzle as a whole: its name, its rules and its size.

import { openOpeningSheet } from "../library/opening.js";
import { button, labelled, singleButton, toggle } from "../ui/controls.js";
import { evenRow, html, row } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { say } from "../words.js";
import { SIZES } from "../work/digits.js";
import { emptyDraft } from "../work/work.js";
import { capitalised } from "./clues.js";

/**
 * @param {import("../work/session.js").Session} session
 * @param {"windows" | "diagonals"} label
 * @param {string} rule The start of the names that it stands for, and the first of them.
 */
function ruleSwitch(session, label, rule) {
  const isOwn = (/** @type {string} */ name) => name.startsWith(rule.replace(/s$/, ""));
  const rules = () => session.work.puzzle.rules ?? [];
  return toggle(say(label), rules().some(isOwn), (isOn) => {
    session.edit({ rules: [...rules().filter((name) => !isOwn(name)), ...(isOn ? [rule] : [])] });
  });
}

/** @param {import("../work/session.js").Session} session */
function furtherSwitches(session) {
  const all = (session.layout?.switches ?? []).map((one) => ({ ...one }));
  return all.map((one) =>
    toggle(capitalised(one.title), one.on, (isOn) => {
      one.on = isOn;
      const usual = (session.work.puzzle.rules ?? []).filter((name) => /^(hyper|diagonal)/.test(name));
      session.edit({ rules: [...usual, ...all.filter(({ on }) => on).map(({ name }) => name)] });
    }),
  );
}

/** @param {import("../work/session.js").Session} session */
function nameField(session) {
  const name = html("input", { type: "text", maxlength: 200, value: session.work.puzzle.id ?? "" });
  name.addEventListener("input", () =>
    session.amend({ puzzle: { ...session.work.puzzle, id: name.value.trim() || undefined } }),
  );
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    closeSheet();
  });
  return labelled(say("name"), name);
}

/** @param {import("../work/session.js").Session} session */
export function openRenaming(session) {
  openSheet(say("rename"), nameField(session));
}

/** @param {import("../main.js").App} app */
export function openDetails(app) {
  const { session } = app;
  const { size } = session.work.puzzle;
  const start = (/** @type {number} */ side) =>
    singleButton(`${side}×${side}`, () => app.open(emptyDraft(side)));
  openSheet(
    say("thisPuzzle"),
    nameField(session),
    row(
      Number.isInteger(Math.sqrt(size)) && ruleSwitch(session, "windows", "hyper"),
      ruleSwitch(session, "diagonals", "diagonals"),
    ),
    html("details", {}, html("summary", {}, say("moreRules")), row(...furtherSwitches(session))),
    html("h3", {}, say("emptyGrid")),
    evenRow(...SIZES.slice(0, 3).map(start)),
    evenRow(...SIZES.slice(3).map(start)),
    button(say("openOther"), () => openOpeningSheet(app)),
  );
}
