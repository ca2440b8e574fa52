// Links, other programs' formats, and files to print.

import { button, card, download, fill, html, labelled, liveRegion, menu, prose, toggle } from "./dom.js";
import { Latest, ask } from "./engine.js";
import { makeLink } from "./link.js";
import { nameOf, notify } from "./session.js";
import { say } from "./words.js";

/**
 * A button that copies `field`, and a place that says so.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement[]} extras
 */
function copier(field, ...extras) {
  const status = liveRegion("muted");
  const copy = button(say("copy"), async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      fill(status, say("copied"));
    } catch {
      // A page that is not on this machine has no right to the clipboard.
      fill(status, say("copyByHand"));
    }
  });
  return html("div", { class: "row" }, copy, ...extras, status);
}

/** @type {import("./main.js").MakeView} */
export function shareView({ session }) {
  const link = html("input", { type: "text", readonly: true, "aria-label": say("link") });
  const progress = toggle(say("withProgress"), false, showLink);

  function showLink() {
    const { puzzle, entries, centre, corner } = session.work;
    link.value = makeLink(progress.input.checked ? { puzzle, entries, centre, corner } : { puzzle });
  }

  const [converting, result] = [new Latest(), liveRegion()];
  const format = menu(
    [
      ["sudokupad", "SudokuPad"],
      ["fpuzzles", "f-puzzles"],
      ["iss", "Interactive Sudoku Solver"],
      ["ps", "Perfect Sudoku"],
      ["solo", "Solo"],
      ["text", say("text")],
      ["json", "JSON"],
      ["line", say("line")],
    ],
    "sudokupad",
  );
  format.addEventListener("change", convert);

  function convert() {
    fill(result);
    const task = async (/** @type {AbortSignal} */ signal) => {
      const { text } = await ask("convert", { puzzle: session.work.puzzle, to: format.value }, signal);
      const field = html("textarea", { rows: 3, readonly: true, "aria-label": say("exported") }, text);
      const there = html("a", { href: text, target: "_blank", rel: "noreferrer" }, say("openThere"));
      fill(result, field, copier(field, ...(text.startsWith("https://") ? [there] : [])));
    };
    converting.run(task, (error) => fill(result, prose(error.message)));
  }

  const solution = toggle(say("withSolution"), false, () => {});

  /** @param {string} extension */
  async function print(extension) {
    const { work } = session;
    const file = await ask("render", {
      puzzle: work.puzzle,
      format: extension,
      solutions: solution.input.checked,
    });
    download(file, `${nameOf(work).replace(/[^\p{L}\p{N}]+/gu, "-")}.${extension}`);
  }
  const downloads = ["svg", "png", "pdf"].map((kind) =>
    button(kind.toUpperCase(), () => print(kind).catch(notify)),
  );

  return {
    elements: [
      card(say("link"), html("p", { class: "muted" }, say("linkHelp")), link, copier(link, progress.element)),
      card(say("export"), labelled(say("format"), format), result),
      card(say("download"), html("div", { class: "row even" }, ...downloads), solution.element),
    ],
    picture: () => ({}),
    update(change) {
      showLink();
      if (change === "puzzle") convert();
    },
    close: () => converting.cancel(),
  };
}
