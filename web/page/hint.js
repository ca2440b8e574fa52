// A hint from the player's own position, given away one stage at a time.

import { cellNumber } from "./board.js";
import { button, fill, html, liveRegion, prose } from "./dom.js";
import { Latest, ask } from "./engine.js";
import { pageOf, stepper } from "./steps.js";
import { say } from "./words.js";

/** What the button offers at each stage. */
const OFFERS = /** @type {const} */ (["hint", "hintPlace", "hintTechnique", "hintReason", "hintApply"]);
const REASON = 4;

/** @param {import("./main.js").App} app */
export function hints({ session, redraw, go }) {
  const [work, text, reason] = [new Latest(), liveRegion(), html("div", { class: "stack" })];
  const more = button(say("hint"), advance, { class: "primary" });
  /** @type {import("./engine.js").Hint | undefined} */
  let hint;
  /** @type {ReturnType<typeof stepper> | undefined} */
  let steps;
  let stage = 0;

  function show() {
    const { mistakes, place, technique, ending } = hint?.stages ?? {};
    const isOver = hint?.steps.length === 0 || stage === REASON;
    const lines = stage === REASON ? [] : [mistakes, place, technique].slice(0, stage);
    fill(text, ...[...lines, isOver && ending].map((line) => line && prose(line)));
    fill(reason, steps?.element, hint?.outcome === "none" && button(say("seeWhy"), () => go("enter")));
    more.textContent = say(hint?.steps.length ? OFFERS[stage] : "hint");
    redraw();
  }

  function reset() {
    work.cancel();
    [hint, steps, stage] = [undefined, undefined, 0];
    show();
  }

  /** @param {import("./engine.js").Hint} found */
  function writeIn({ steps, mistakes }) {
    const { entries, puzzle } = session.work;
    const digits = [...entries];
    for (const cell of mistakes) digits[cellNumber(cell, puzzle.size)] = ".";
    for (const [cell, digit] of steps.flatMap((step) => step.place))
      digits[cellNumber(cell, puzzle.size)] = String(digit);
    session.change({ entries: digits.join("") });
    reset();
  }

  function advance() {
    if (!hint?.steps.length) {
      fill(text, prose(say("working")));
      const task = async (/** @type {AbortSignal} */ signal) => {
        hint = await ask("hint", { puzzle: session.work.puzzle, entries: session.digits }, signal);
        stage = 1;
        show();
      };
      work.run(task, (error) => fill(text, prose(error.message)));
    } else if (stage === REASON) {
      writeIn(hint);
    } else {
      const { frames } = hint;
      stage += 1;
      if (stage === REASON)
        steps = stepper(
          hint.steps.map((step, at) => pageOf([step], frames[at])),
          redraw,
        );
      show();
    }
  }

  return {
    button: more,
    elements: [text, reason],
    advance,
    reset,
    close: () => work.cancel(),
    /** @param {import("./board.js").Picture} playing */
    over: (playing) =>
      steps?.picture() ?? {
        ...playing,
        tints: { house: stage > 1 ? (hint?.stages.cells ?? []) : [], fault: hint?.mistakes ?? [] },
      },
  };
}
