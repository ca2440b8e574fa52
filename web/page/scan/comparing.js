// The editor, with the straightened picture under the reading and the reader's doubts above it.

import { enterView } from "../edit/enter.js";
import { sentence } from "../engine.js";
import { pictureButtons } from "../library/opening.js";
import { button, singleButton, toggle } from "../ui/controls.js";
import { aside, byId, fill, html, prose, row } from "../ui/dom.js";
import { fromBase64 } from "../work/link.js";
import { cluesOf, isGiven } from "../work/work.js";
import { changesFor, withDigit } from "./rereading.js";
import { tell } from "./words.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("../../package/index.js").Doubt} Doubt
 * @typedef {import("../../package/index.js").Scan} Scan
 */

/** @param {Scan} scan */
function underlay({ straightened, margin, puzzle }) {
  const url = URL.createObjectURL(new Blob([fromBase64(straightened)], { type: "image/jpeg" }));
  const element = html("div", { class: "photo" });
  element.style.backgroundImage = `url("${url}")`;
  element.style.backgroundSize = `${100 * (1 + (2 * margin) / puzzle.size)}%`;
  byId("board").prepend(element);
  return () => {
    element.remove();
    URL.revokeObjectURL(url);
    delete byId("board").dataset.shows;
  };
}

/**
 * Makes each selected given an entry, and each entry a given.
 * @param {App} app
 */
function swapSelected({ session, board }) {
  const { puzzle } = session.work;
  let { entries } = session.work;
  let givens = puzzle.givens ?? ".".repeat(entries.length);
  for (const at of board.selection.cells) {
    const [given, entry] = isGiven(puzzle, at) ? [".", givens[at]] : [entries[at], "."];
    [givens, entries] = [withDigit(givens, at, given), withDigit(entries, at, entry)];
  }
  session.edit({ givens });
  session.amend({ entries });
}

/**
 * @param {App} app
 * @param {string} handwriting
 */
function handwritingOffer({ session }, handwriting) {
  const take = () => {
    const entries = [...session.work.entries].map((own, at) => (own === "." ? handwriting[at] : own));
    session.amend({ entries: entries.join("") });
    fill(offer, aside(tell("handwritingHelp")));
  };
  const offer = row(singleButton(tell("takeHandwriting"), take));
  return /\d/.test(handwriting) && offer;
}

/**
 * @param {Scan} scan
 * @param {() => void} markCorners
 * @returns {import("../main.js").MakeView}
 */
export function comparingView(scan, markCorners) {
  // These outlast a change of tab.
  let [doubts, isAlone] = [scan.doubts, false];
  /**
   * The doubts that were settled by a change, each by the clues before it, to which undo may return.
   * @type {Map<string, Doubt>}
   */
  const changed = new Map();

  return (app) => {
    const { session, redraw } = app;
    const [editor, list, removeUnderlay] = [enterView(app), html("ul", { class: "stack" }), underlay(scan)];
    const help = aside(tell("compare"));
    let isMarking = false;

    /** @param {Doubt} doubt */
    function item(doubt) {
      const settle = (changes = {}) => {
        doubts = doubts.filter((other) => other !== doubt);
        const before = cluesOf(session.work.puzzle);
        session.edit(changes);
        if (cluesOf(session.work.puzzle) !== before) changed.set(before, doubt);
        showDoubts();
      };
      const others = doubt.choices.map((rereading) =>
        singleButton(tell("changeTo", { label: rereading.label }), () =>
          settle(changesFor(session.work.puzzle, doubt.cells, rereading)),
        ),
      );
      const keep = singleButton(tell(others.length > 0 ? "keep" : "seen"), settle);
      return html("li", { class: "stack caution" }, prose(sentence(doubt.text)), row(keep, ...others));
    }

    function showDoubts() {
      fill(list, ...doubts.map(item)).hidden = doubts.length === 0;
      redraw();
    }

    /** @param {boolean} isWanted */
    function showPictureAlone(isWanted) {
      alone.setAttribute("aria-pressed", String((isAlone = isWanted)));
      byId("board").dataset.shows = isAlone ? "picture" : "both";
    }

    const alone = button(tell("picture"), () => showPictureAlone(!isAlone), { title: tell("pictureTitle") });
    showPictureAlone(isAlone);
    const marking = toggle(tell("mine"), false, (isOn) => {
      isMarking = isOn;
      fill(help, tell(isOn ? "mineHelp" : "compare"));
    });
    const swap = () => isMarking && swapSelected(app);
    byId("board").addEventListener("pointerup", swap);
    showDoubts();

    const [findings, ...rest] = editor.panel;
    const tools = row(button(tell("corners"), markCorners), ...pictureButtons(app));
    return {
      ...editor,
      actions: [alone, ...(editor.actions ?? [])],
      panel: [list, findings, marking, handwritingOffer(app, scan.handwriting), help, tools, ...rest],
      picture() {
        const { tints = {} } = editor.picture?.() ?? {};
        const doubt = [...new Set([...(tints.doubt ?? []), ...doubts.flatMap(({ cells }) => cells)])];
        return { digits: session.digits, tints: { ...tints, doubt } };
      },
      update(change) {
        editor.update?.(change);
        const undone = changed.get(cluesOf(session.work.puzzle));
        if (!undone) return;
        changed.delete(cluesOf(session.work.puzzle));
        doubts = [undone, ...doubts];
        showDoubts();
      },
      key(event) {
        if (!isMarking || event.key !== " ") return Boolean(editor.key?.(event));
        swap();
        return true;
      },
      close() {
        editor.close?.();
        removeUnderlay();
        byId("board").removeEventListener("pointerup", swap);
      },
    };
  };
}
