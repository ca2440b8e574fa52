// A small book to print: of new puzzles, or of those that are ticked.

import { Latest, ask, sentence } from "../engine.js";
import { labelled, menu, singleButton, toggle } from "../ui/controls.js";
import { aside, byId, caution, download, evenRow, fill, html, liveRegion } from "../ui/dom.js";
import { failure } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { say } from "../words.js";
import { fromBase64 } from "../work/link.js";
import { fileName } from "../work/names.js";
import { GRADES } from "../work/work.js";
import { KINDS } from "./making.js";

/** @typedef {import("../engine.js").Puzzle} Puzzle */

const COUNTS = ["6", "12", "24"];
const RISING = GRADES.slice(0, 3);
/** Seconds. A phone takes longer over a booklet's hints than over any one puzzle. */
const TIME_LIMIT = 120;

/** These outlast the sheet. */
const chosen = {
  title: "",
  kind: "killer",
  grade: "rising",
  count: "12",
  paper: "a5",
  solutions: true,
  hints: true,
  large_print: false,
};
const making = new Latest();
byId("sheet").addEventListener("close", () => making.cancel());

/**
 * @param {(text: string) => void} report
 * @param {AbortSignal} signal
 */
async function newPuzzles(report, signal) {
  const [{ kind }, count, puzzles] = [chosen, Number(chosen.count), /** @type {Puzzle[]} */ ([])];
  const grades = chosen.grade === "rising" ? RISING : [chosen.grade];
  for (let made = 0; made < count; made++) {
    report(say("makingOne", { number: made + 1, count }));
    const grade = grades[Math.floor((made * grades.length) / count)];
    puzzles.push(await ask("generate", { kind, grade, symmetry: "mixed" }, signal));
  }
  return puzzles;
}

/**
 * @param {Puzzle[] | undefined} own
 * @param {HTMLElement} status
 * @param {AbortSignal} signal
 */
async function make(own, status, signal) {
  const report = (/** @type {string} */ text) => fill(status, aside(text));
  const { paper, solutions, hints, large_print } = chosen;
  const title = chosen.title.trim() || undefined;
  const puzzle = own ?? (await newPuzzles(report, signal));
  report(say("settingPages"));
  const style = { format: "pdf", book: true, title, paper, solutions, hints, large_print };
  const printed = await ask("render", { puzzle, ...style, timeout: TIME_LIMIT, base64: true }, signal);
  const name = fileName(title ?? say("booklet"), "pdf");
  download(new Blob([fromBase64(printed.file)], { type: printed.media_type }), name);
  const warnings = (printed.warnings ?? []).map((warning) => caution(sentence(warning)));
  fill(status, aside(say("bookletReady", { name })), ...warnings);
}

/**
 * @param {"kind" | "grade" | "count" | "paper"} key
 * @param {[string, string][]} options
 */
function menuFor(key, options) {
  return menu(options, chosen[key], (value) => (chosen[key] = value));
}

function recipeFields() {
  const named = (/** @type {readonly import("../words.js").Key[]} */ keys) =>
    keys.map((key) => /** @type {[string, string]} */ ([key, say(key)]));
  const counts = COUNTS.map((count) => /** @type {[string, string]} */ ([count, count]));
  return [
    labelled(say("kind"), menuFor("kind", named(KINDS))),
    evenRow(
      labelled(say("grade"), menuFor("grade", named(["rising", ...GRADES]))),
      labelled(say("howMany"), menuFor("count", counts)),
    ),
  ];
}

function printFields() {
  const paper = menuFor("paper", [
    ["a5", "A5"],
    ["a4", "A4"],
    ["6x9", "6×9 in"],
    ["letter", say("letterPaper")],
  ]);
  // Large sums do not fit in the cells of an A5 page.
  function setLargePrint(/** @type {boolean} */ isOn) {
    chosen.large_print = paper.options[0].disabled = isOn;
    if (isOn && chosen.paper === "a5") chosen.paper = paper.value = "a4";
  }
  setLargePrint(chosen.large_print);
  return [
    labelled(say("paper"), paper),
    toggle(say("withAnswers"), chosen.solutions, (isOn) => (chosen.solutions = isOn)),
    toggle(say("withHints"), chosen.hints, (isOn) => (chosen.hints = isOn)),
    toggle(say("largePrint"), chosen.large_print, setLargePrint),
  ];
}

/** @param {Puzzle[]} ticked If there are none, new puzzles are made. */
export function openBookletSheet(ticked) {
  const [own, status] = [ticked.length > 0 ? ticked : undefined, liveRegion()];
  const title = html("input", { type: "text", value: chosen.title });
  title.addEventListener("input", () => (chosen.title = title.value));
  const go = () => {
    status.scrollIntoView({ block: "nearest" });
    making.run(
      (signal) => make(own, status, signal),
      (error) => fill(status, failure(error)),
    );
  };
  openSheet(
    say("booklet"),
    labelled(say("bookletTitle"), title),
    ...(own ? [aside(say("bookletOfTicked", { count: own.length }))] : recipeFields()),
    ...printFields(),
    singleButton(say("makePdf"), go, { class: "primary" }),
    status,
  );
}
