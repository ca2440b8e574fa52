// The whole solution, forwards and backwards.

import { choice, fill, html, prose } from "./dom.js";
import { Latest, ask } from "./engine.js";
import { pageOf, stepper } from "./steps.js";
import { say } from "./words.js";

/** @param {string[]} cages */
function cagesLeft(cages) {
  const list = html("ul", { class: "muted" }, ...cages.map((cage) => html("li", {}, cage)));
  return html("details", {}, html("summary", {}, say("cagesLeft", { count: cages.length })), list);
}

/**
 * A page for each step, or for each iteration of the clean-up method, and one for the end.
 * @param {import("./engine.js").Explanation} explanation
 */
function pagesOf({ steps, frames, ending, cages_left: cages }) {
  const pages = [];
  for (let first = 0; first < steps.length;) {
    const { iteration } = steps[first];
    const group = iteration ? steps.filter((step) => step.iteration === iteration) : [steps[first]];
    const page = pageOf(group, frames[first]);
    if (iteration) page.body.push(cagesLeft(cages[iteration - 1]));
    pages.push(page);
    first += group.length;
  }
  const { grid, candidates } = frames[steps.length];
  return [...pages, { title: say("end"), body: [prose(ending)], picture: { digits: grid, candidates } }];
}

/** @type {import("./main.js").MakeView} */
export function walkView({ session, board, redraw }) {
  const [work, body] = [new Latest(), html("div", { class: "stack" })];
  const method = choice(
    say("method"),
    [
      ["full", say("full")],
      ["cleanup", say("cleanup")],
    ],
    explain,
  );
  /** @type {ReturnType<typeof stepper> | undefined} */
  let steps;

  function explain() {
    steps = undefined;
    fill(body, prose(say("working")));
    redraw();
    const task = async (/** @type {AbortSignal} */ signal) => {
      const explanation = await ask("explain", { puzzle: session.work.puzzle, method: method.value }, signal);
      steps = stepper(pagesOf(explanation), redraw);
      fill(body, steps.element);
      redraw();
    };
    work.run(task, (error) => fill(body, prose(error.message)));
  }

  return {
    elements: [html("section", {}, method.element, body)],
    picture: () => steps?.picture() ?? {},
    update: (change) => change === "puzzle" && explain(),
    key: (event) => !board.hasFocus && Boolean(steps?.key(event)),
    close: () => work.cancel(),
  };
}
