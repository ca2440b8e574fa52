// A hint from the player's own position, given away one stage at a time.

import { cellName, cellNumber } from "../board/cells.js";
import { Latest, ask } from "../engine.js";
import { pageOfMove, stepper } from "../solution/steps.js";
import { iconButton, singleButton } from "../ui/controls.js";
import { fill, html, liveRegion, prose, row } from "../ui/dom.js";
import { failure } from "../ui/notice.js";
import { say } from "../words.js";
import { isOn } from "../work/store.js";
import { cluesOf, digitsOf } from "../work/work.js";
import { applied } from "./applied.js";
import { automaticCandidates } from "./candidates.js";

/**
 * @typedef {import("../engine.js").Hint} Hint
 * @typedef {import("../board/board.js").Picture} Picture
 * @typedef {import("../work/work.js").Work} Work
 * @typedef {{work: Work, stage: number, page: number}} Asked
 */

/** What the button offers at each stage but the last. */
const OFFERS = /** @type {const} */ (["hint", "hintPlace", "hintTechnique", "hintReason"]);
const REASON = OFFERS.length;

/**
 * The open hint, with the work as it was asked about. It outlasts a change of tab or language.
 * @type {Asked | undefined}
 */
let asked;

/**
 * Centre marks say what a cell can be. Corner marks only say where a digit can go, and are not sent.
 * A move that changes none of them would not be seen as progress, so then the hint goes on to a digit.
 * @param {Work} work
 * @param {boolean} isAutomatic Whether candidates are shown where there are no marks.
 * @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
async function askFor(work, isAutomatic, signal) {
  const [{ puzzle }, entries] = [work, digitsOf(work)];
  const position = isAutomatic && (await ask("position", { puzzle, entries, selected: [] }, signal));
  const automatic = position ? automaticCandidates(work, position) : [];
  const marks = work.centre.map((own, at) => (entries[at] === "." ? own || (automatic[at] ?? "") : ""));
  const request = { puzzle, entries, marks: marks.join() };
  const isFelt = (/** @type {import("../engine.js").Step} */ { place, remove }) =>
    place.length > 0 || remove.some(([cell]) => marks[cellNumber(cell, puzzle.size)]);
  const move = marks.some(Boolean) && (await ask("hint", { ...request, next: "move" }, signal));
  const isEnough = move && (move.steps.length === 0 || move.steps.some(isFelt));
  const hint = isEnough ? move : await ask("hint", { ...request, next: "digit" }, signal);
  // A wrong entry spoils the automatic candidates, which are not the player's fault.
  return isAutomatic && hint.mistakes.length > 0 ? askFor(work, false, signal) : hint;
}

/**
 * A hint holds until a digit changes.
 * @param {Work} work
 */
function holdsFor(work) {
  const stateOf = (/** @type {Work} */ one) => [one.key, cluesOf(one.puzzle), digitsOf(one)].join();
  return asked !== undefined && stateOf(asked.work) === stateOf(work);
}

/**
 * @param {import("../main.js").App} app
 * @param {() => void} onStage Called when the hint has something new to say, or closes.
 */
export function hints({ session, redraw, open }, onStage) {
  const [asking, text] = [new Latest(), liveRegion()];
  const element = html(
    "div",
    { class: "hint", hidden: true },
    iconButton("close", say("hintClose"), close),
    text,
  );
  const more = singleButton(say("hint"), advance, { class: "primary wide" });
  /** @type {Hint | undefined} */
  let hint;
  /** @type {ReturnType<typeof stepper> | undefined} */
  let moves;

  function offer() {
    if (!hint?.steps.length || !asked) return "hint";
    return OFFERS[asked.stage] ?? (hint.steps.some(({ place }) => place.length) ? "hintWrite" : "hintRemove");
  }

  /** @param {import("../ui/dom.js").Child[]} children */
  function show(...children) {
    element.hidden = !asked;
    fill(text, ...children);
    fill(more, say(offer()));
    onStage();
    text.lastElementChild?.scrollIntoView({ block: moves ? "start" : "nearest" });
    redraw();
  }

  /**
   * @param {Hint} found
   * @param {Asked} place
   */
  function tell(found, place) {
    const { mistakes, place: where, technique, removals, ending } = found.stages;
    if (place.stage === REASON && found.steps.length > 0) {
      const pages = found.moves.map((move) => pageOfMove(move, found));
      moves = stepper(pages, place.page, true, (page) => {
        place.page = page;
        redraw();
      });
      const wrong = [...found.mistakes, ...found.wrong_marks];
      const after = [
        removals,
        wrong.length > 0 && say("hintAlsoErases", { cells: wrong.join(", ") }),
        ending,
      ];
      moves.text.after(...after.flatMap((line) => (line ? prose(line) : [])));
      return show(moves.element);
    }
    const lines = [...[mistakes, where, technique].slice(0, place.stage), found.steps.length === 0 && ending];
    const why =
      found.outcome === "none" && row(singleButton(say("seeWhy"), () => open(session.work, "enter")));
    show(...lines.map((line) => line && prose(line)), why);
  }

  /** @param {Asked} place */
  function fetchHint(place) {
    [asked, hint, moves] = [place, undefined, undefined];
    show(prose(say("working")));
    const task = async (/** @type {AbortSignal} */ signal) => {
      hint = await askFor(place.work, isOn("automatic"), signal);
      tell(hint, place);
    };
    asking.run(task, (error) => show(failure(error)));
  }

  function close() {
    asking.cancel();
    [asked, hint, moves] = [undefined, undefined, undefined];
    if (element.contains(document.activeElement)) more.focus();
    show();
  }

  function advance() {
    if (!asked || !hint?.steps.length) return fetchHint({ work: session.work, stage: 1, page: 0 });
    if (asked.stage === REASON) {
      session.play(applied(session, hint));
      return close();
    }
    asked.stage += 1;
    tell(hint, asked);
  }

  /**
   * The move that is shown, over the player's own marks. Other cells have their candidates only if
   * the move speaks of them.
   * @param {Picture} playing
   * @returns {Picture}
   */
  function over(playing) {
    if (!hint || !asked) return playing;
    if (!moves) {
      const fault = [...hint.mistakes, ...hint.wrong_marks];
      return { ...playing, tints: { house: asked.stage > 1 ? hint.stages.cells : [], fault } };
    }
    const picture = moves.picture();
    const { centre, corner } = applied(session, hint, hint.moves[moves.index()].steps[0]);
    const spoken = [...(picture.tints?.premise ?? []), ...(picture.tints?.conclusion ?? [])];
    const isShown = (/** @type {number} */ at) =>
      playing.candidates || spoken.includes(cellName(at, session.work.puzzle.size));
    const candidates = picture.candidates?.map((own, at) => (isShown(at) ? own : ""));
    return { ...picture, centre, corner, candidates };
  }

  return {
    element,
    button: more,
    over,
    isOpen: () => asked !== undefined,
    /** @param {import("../main.js").Change} change */
    update(change) {
      if (asked && !holdsFor(session.work)) close();
      else if (asked && change === "puzzle") fetchHint(asked);
    },
    /**
     * @param {KeyboardEvent} event
     * @returns Whether the key was the hint's.
     */
    key(event) {
      const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey);
      if (event.code === "KeyH" && !event.ctrlKey && !event.metaKey) {
        if (!event.repeat) advance();
      } else if (event.key === "Escape" && asked) close();
      else return isPlain && /^Arrow(Left|Right)$/.test(event.key) && Boolean(moves?.key(event));
      return true;
    },
    cancel: () => asking.cancel(),
  };
}
