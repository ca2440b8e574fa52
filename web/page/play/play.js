// Playing.

import { Latest, ask } from "../engine.js";
import { graded } from "../library/grading.js";
import { openNewPuzzleSheet } from "../library/making.js";
import { button, iconButton, singleButton } from "../ui/controls.js";
import { aside, caution, html, liveRegion, refill, row } from "../ui/dom.js";
import { help, isTouchScreen } from "../ui/help.js";
import { icon } from "../ui/icons.js";
import { failure, notify, withdraw } from "../ui/notice.js";
import { scrollToTop } from "../ui/panel.js";
import { rulesList } from "../ui/rules.js";
import { say } from "../words.js";
import { nameOf } from "../work/names.js";
import { isOn, savedWork, settings } from "../work/store.js";
import { noProgress } from "../work/work.js";
import { automaticCandidates } from "./candidates.js";
import { glance } from "./glance.js";
import { hints } from "./hint.js";
import { playersPad } from "./pad.js";
import { timer } from "./timer.js";

/**
 * For whoever came to Play with a draft, and wanted the puzzle that they were playing.
 * @param {import("../main.js").App} app
 */
function wayBack(app) {
  const played = app.session.work.draft ? savedWork(settings.played) : undefined;
  return played && row(singleButton(say("backTo", { name: nameOf(played) }), () => app.open(played)));
}

/** @type {import("../main.js").MakeView} */
export function playView(app) {
  const { session, board, redraw } = app;
  const [looking, grading, seen] = [new Latest(), new Latest(), liveRegion("stack glance")];
  // A new stage has the panel to itself, until another cell is selected.
  const hint = hints(app, () => (seen.hidden = hint.isOpen()));
  const [pad, clock] = [playersPad(app, hint.button), timer(app, showPause)];
  const [back, how, rules] = [wayBack(app), help("play"), rulesList(session)];
  const answers = html("div", { class: "answers" }, hint.element, seen, rules.element, back, how);
  const keys = html("div", { class: "keys" }, ...pad.elements);
  const newPuzzle = () => openNewPuzzleSheet(app);
  /** @type {import("../engine.js").Position | undefined} */
  let position;

  function showPause() {
    answers.hidden = keys.inert = clock.isPaused();
  }

  function solved() {
    const verdict = isOn("timer") ? say("solvedIn", { time: clock.text() }) : say("solved");
    const next = singleButton(say("newPuzzle"), newPuzzle, { class: "primary" });
    return [html("div", { class: "item" }, html("p", { class: "verdict unique" }, verdict), next)];
  }

  function look() {
    const [{ selected }, { puzzle }] = [board, session.work];
    const task = async (/** @type {AbortSignal} */ signal) => {
      position = await ask("position", { puzzle, entries: session.digits, selected }, signal);
      clock.stopIf(position.solved);
      const lines = position.solved ? solved() : glance(session, position, selected.length);
      if (!position.solved && !session.digits.includes(".")) lines.unshift(caution(say("fullButWrong")));
      const idle = say(isTouchScreen() ? "glanceTouch" : "glanceMouse");
      seen.classList.toggle("idle", lines.length === 0);
      show(...(lines.length > 0 ? lines : [aside(idle)]));
    };
    looking.run(task, (error) => {
      position = undefined;
      clock.stopIf(false);
      seen.classList.remove("idle");
      show(failure(error, app.refresh));
    });
  }

  /** @param {HTMLElement[]} lines */
  function show(...lines) {
    // A combination that was just pressed stays, with the focus.
    refill(seen, lines);
    if (!hint.isOpen()) scrollToTop();
    redraw();
  }

  function restart() {
    session.play({ ...noProgress(session.work.puzzle.size), restarted: clock.seconds() });
    notify("edit", say("restarted"), [[say("undoIt"), () => session.undo("progress")]]);
  }

  /** The digit that every selected cell has. */
  function equalDigit() {
    const { digits } = session;
    const [first, ...others] = new Set([...board.selection.cells].map((at) => digits[at]));
    return isOn("equal") && first !== "." && others.length === 0 ? first : undefined;
  }

  async function findGrade(/** @type {AbortSignal} */ signal) {
    const grade = await graded(session.work, signal);
    if (grade !== session.work.grade) session.amend({ grade });
  }

  showPause();
  return {
    isWritable: true,
    actions: [
      clock.element,
      iconButton("restart", say("restart"), restart),
      button([icon("plus"), say("new")], newPuzzle),
    ],
    panel: [answers],
    controls: [keys],
    picture: () =>
      hint.over({
        digits: session.digits,
        centre: session.work.centre,
        corner: session.work.corner,
        colours: session.work.colours,
        equal: equalDigit(),
        candidates: isOn("automatic") && position ? automaticCandidates(session.work, position) : undefined,
        clashes: isOn("clashes") ? position?.clashes : undefined,
      }),
    update(change) {
      if (change === "layout") return rules.update();
      if (change === "puzzle") {
        position = undefined;
        // Without a grade the puzzle plays just as well.
        grading.run(findGrade, () => {});
      }
      if (change === "progress") withdraw("edit");
      if (change === "selection") seen.hidden = false;
      hint.update(change);
      pad.update();
      look();
    },
    key(event) {
      const pauses = event.code === "KeyP" && !event.ctrlKey && !event.metaKey;
      if (pauses && !event.repeat) clock.toggle();
      // While paused, the grid takes no key.
      if (clock.isPaused()) return /^(Key[WASD]|Arrow)/.test(event.code) && !event.ctrlKey;
      return pauses || hint.key(event) || pad.key(event);
    },
    close() {
      for (const task of [looking, grading, hint]) task.cancel();
      clock.close();
    },
  };
}
