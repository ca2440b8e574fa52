// A hint from the player's own position, given away one stage at a time.

import { applied } from "./applied.js";
import { cellName } from "./board.js";
import { fill, html, liveRegion, prose, singleButton } from "./dom.js";
import { Latest, ask } from "./engine.js";
import { pageOfMove, stepper } from "./steps.js";
import { say } from "./words.js";

/**
 * @typedef {import("./engine.js").Hint} Hint
 * @typedef {import("./board.js").Picture} Picture
 */

/** What the button offers at each stage but the last. */
const OFFERS = /** @type {const} */ (["hint", "hintPlace", "hintTechnique", "hintReason"]);
const REASON = OFFERS.length;

/**
 * Centre marks say what a cell can be. Corner marks only say where a digit can go, and are not sent.
 * Whoever keeps candidates gets one move; anyone else would not see it as progress, and gets a digit.
 * @param {import("./session.js").Session} session
 * @param {string[] | undefined} automatic The candidates that are shown where there are no marks.
 * @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
async function askFor(session, automatic, signal) {
  const { puzzle, centre } = session.work;
  const marks = centre.map((own, at) => own || (automatic?.[at] ?? ""));
  const next = marks.some((digits, at) => digits && session.digits[at] === ".") ? "move" : "digit";
  const hint = await ask("hint", { puzzle, entries: session.digits, marks: marks.join(), next }, signal);
  // A wrong entry spoils the automatic candidates, which are not the player's fault.
  return automatic && hint.mistakes.length > 0 ? askFor(session, undefined, signal) : hint;
}

/**
 * @param {import("./main.js").App} app
 * @param {() => string[] | undefined} automatic
 */
export function hints({ session, redraw, go }, automatic) {
  const [work, text, reason] = [new Latest(), liveRegion(), html("div", { class: "stack" })];
  const more = singleButton(say("hint"), advance, { class: "primary" });
  const dismiss = singleButton(say("hintClose"), close, { hidden: true });
  /** @type {Hint | undefined} */
  let hint;
  /** @type {ReturnType<typeof stepper> | undefined} */
  let moves;
  let stage = 0;
  /** The digits that the hint is for. */
  let digits = "";

  function offer() {
    if (!hint?.steps.length) return "hint";
    return OFFERS[stage] ?? (hint.steps.some(({ place }) => place.length) ? "hintWrite" : "hintRemove");
  }

  function show() {
    const { mistakes, place, technique, ending } = hint?.stages ?? {};
    const isOver = hint?.steps.length === 0 || stage === REASON;
    const lines = stage === REASON ? [] : [mistakes, place, technique].slice(0, stage);
    fill(text, ...[...lines, isOver && ending].map((line) => line && prose(line)));
    fill(reason, moves?.element, hint?.outcome === "none" && singleButton(say("seeWhy"), () => go("enter")));
    more.textContent = say(offer());
    dismiss.hidden = !hint;
    redraw();
  }

  function close() {
    if (document.activeElement === dismiss) more.focus();
    work.cancel();
    [hint, moves, stage] = [undefined, undefined, 0];
    show();
  }

  function advance() {
    if (!hint?.steps.length) {
      fill(text, prose(say("working")));
      digits = session.digits;
      const task = async (/** @type {AbortSignal} */ signal) => {
        hint = await askFor(session, automatic(), signal);
        stage = 1;
        show();
      };
      work.run(task, (error) => fill(text, prose(error.message)));
    } else if (stage === REASON) {
      session.change(applied(session.work, hint));
      close();
    } else {
      const found = hint;
      stage += 1;
      if (stage === REASON)
        moves = stepper(
          found.moves.map((move) => pageOfMove(move, found)),
          redraw,
        );
      show();
    }
  }

  /**
   * The move that is shown, over the player's own marks. Other cells have their candidates only if
   * the move speaks of them.
   * @param {Picture} playing
   * @returns {Picture}
   */
  function over(playing) {
    if (!hint || !moves) {
      const fault = [...(hint?.mistakes ?? []), ...(hint?.wrong_marks ?? [])];
      return { ...playing, tints: { house: stage > 1 ? (hint?.stages.cells ?? []) : [], fault } };
    }
    const picture = moves.picture();
    const { centre, corner } = applied(session.work, hint, hint.moves[moves.index()].steps[0]);
    const spoken = [...(picture.tints?.premise ?? []), ...(picture.tints?.conclusion ?? [])];
    const isShown = (/** @type {number} */ at) =>
      playing.candidates || spoken.includes(cellName(at, session.work.puzzle.size));
    return {
      ...picture,
      centre,
      corner,
      candidates: picture.candidates?.map((own, at) => (isShown(at) ? own : "")),
    };
  }

  return {
    elements: [html("div", { class: "row even" }, more, dismiss), text, reason],
    over,
    /** @param {import("./main.js").Change} change A hint holds until a digit changes. */
    update: (change) => (change === "puzzle" || session.digits !== digits) && close(),
    /**
     * @param {KeyboardEvent} event
     * @returns Whether the key was the hint's.
     */
    key(event) {
      const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey);
      if (event.code === "KeyH" && !event.ctrlKey && !event.metaKey) {
        if (!event.repeat) advance();
      } else if (event.key === "Escape" && hint) close();
      else return isPlain && /^Arrow(Left|Right)$/.test(event.key) && Boolean(moves?.key(event));
      return true;
    },
    cancel: () => work.cancel(),
  };
}
