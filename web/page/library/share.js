// Links, other programs' formats, and files to print.

import { Latest, ask, sentence } from "../engine.js";
import { button, labelled, menu, singleButton, toggle } from "../ui/controls.js";
import { aside, card, caution, download, evenRow, fill, html, liveRegion, row } from "../ui/dom.js";
import { isTouchScreen } from "../ui/help.js";
import { failure } from "../ui/notice.js";
import { say } from "../words.js";
import { fromBase64, makeLink } from "../work/link.js";
import { fileName, nameOf } from "../work/names.js";
import { progressOf } from "../work/work.js";

/** @typedef {import("../work/session.js").Session} Session */

/** These outlast a change of tab or language. */
const chosen = { withProgress: false, format: "sudokupad", withSolution: false };

/** @param {string[]} warnings */
function cautions(warnings = []) {
  return warnings.map((warning) => caution(sentence(warning)));
}

/**
 * A field with a button that copies it. A new text needs a new one, so "Copied" is always true.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {import("../ui/dom.js").Child} [extra]
 */
function copyable(field, extra) {
  const status = liveRegion("muted");
  const copy = button(say("copy"), async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      fill(status, say("copied"));
    } catch {
      // A page that is not on this machine has no right to the clipboard.
      field.focus();
      field.select();
      fill(status, say(isTouchScreen() ? "copyByTouch" : "copyByKeys"));
    }
  });
  return [field, row(copy, extra, status)];
}

/** @param {Session} session */
function linkCard(session) {
  const place = html("div", { class: "stack" });
  function update() {
    const { puzzle, grade } = session.work;
    const value = makeLink({ puzzle, grade, ...(chosen.withProgress && progressOf(session.work)) });
    if (value === place.querySelector("input")?.value) return;
    const field = html("input", { type: "text", readonly: true, "aria-label": say("link"), value });
    // It is refused if the person closes the device's list of apps.
    const send = () => navigator.share({ title: nameOf(session.work), url: value }).catch(() => {});
    fill(place, ...copyable(field, "share" in navigator && singleButton(say("send"), send)));
  }
  const progress = toggle(say("withProgress"), chosen.withProgress, (isOn) => {
    chosen.withProgress = isOn;
    update();
  });
  return { element: card(say("link"), aside(say("linkHelp")), progress, place), update };
}

/**
 * @param {Session} session
 * @param {Latest} converting
 */
function exportCard(session, converting) {
  const result = liveRegion();
  /** @type {[string, string][]} */
  const formats = [
    ["sudokupad", "SudokuPad"],
    ["fpuzzles", "f-puzzles"],
    ["iss", "Interactive Sudoku Solver"],
    ["ps", "Perfect Sudoku"],
    ["solo", "Solo"],
    ["text", say("text")],
    ["json", "JSON"],
    ["line", say("line")],
  ];
  function update() {
    fill(result);
    const task = async (/** @type {AbortSignal} */ signal) => {
      const { text, warnings } = await ask(
        "convert",
        { puzzle: session.work.puzzle, to: chosen.format },
        signal,
      );
      const field = html("textarea", { rows: 3, readonly: true, "aria-label": say("exported") }, text);
      const there = html("a", { href: text, target: "_blank", rel: "noreferrer" }, say("openThere"));
      fill(result, ...cautions(warnings), ...copyable(field, text.startsWith("https://") && there));
    };
    converting.run(task, (error) => fill(result, failure(error)));
  }
  const format = menu(formats, chosen.format, (to) => {
    chosen.format = to;
    update();
  });
  return { element: card(say("export"), labelled(say("format"), format), result), update };
}

/** @param {Session} session */
function downloadCard(session) {
  const remarks = liveRegion();
  /** @param {string} format */
  async function print(format) {
    const { work } = session;
    fill(remarks, aside(say("working")));
    const printed = await ask("render", {
      puzzle: work.puzzle,
      format,
      solutions: chosen.withSolution,
      base64: true,
    });
    const file = new Blob([fromBase64(printed.file)], { type: printed.media_type });
    download(file, fileName(nameOf(work), format));
    fill(remarks, ...cautions(printed.warnings)).scrollIntoView({ block: "nearest" });
  }
  const downloads = ["svg", "png", "pdf"].map((format) =>
    singleButton(format.toUpperCase(), () => print(format).catch((error) => fill(remarks, failure(error)))),
  );
  const solution = toggle(say("withSolution"), chosen.withSolution, (isOn) => (chosen.withSolution = isOn));
  return card(say("download"), solution, evenRow(...downloads), remarks);
}

/** @type {import("../main.js").MakeView} */
export function shareView({ session }) {
  const converting = new Latest();
  const [link, exporting] = [linkCard(session), exportCard(session, converting)];
  return {
    panel: [link.element, downloadCard(session), exporting.element],
    update(change) {
      link.update();
      if (change === "puzzle") exporting.update();
    },
    close: () => converting.cancel(),
  };
}
