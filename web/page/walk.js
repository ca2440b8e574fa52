// The whole solution, forwards and backwards.

import { choice, fill, html, prose } from "./dom.js";
import { Latest, ask } from "./engine.js";
import { fold, pageOfMove, pictureOf, stepper } from "./steps.js";
import { say } from "./words.js";

/** @param {string[]} cages */
function cagesLeft(cages) {
  const list = html("ul", { class: "muted" }, ...cages.map((cage) => html("li", {}, cage)));
  return html("details", {}, html("summary", {}, say("cagesLeft", { count: cages.length })), list);
}

/** @typedef {import("./engine.js").Explanation} Explanation */

/**
 * A page for each iteration, with the candidates that it leaves.
 * @param {Explanation} explanation
 */
function cleanupPages({ steps, moves, frames, cages_left: cages }) {
  return cages.map((left, at) => {
    const own = moves.filter((move) => steps[move.steps[0]].iteration === at + 1);
    const indexes = own.flatMap((move) => move.steps);
    const [taken, after] = [indexes.map((index) => steps[index]), frames[indexes[0] + indexes.length]];
    const placed = taken.flatMap((step) => step.place);
    const tints = { conclusion: placed.map(([cell]) => cell) };
    return {
      title: own[0].title,
      body: [...own.map((move) => prose(move.text)), fold(taken), cagesLeft(left)],
      picture: { digits: after.grid, candidates: after.candidates, placed, tints },
    };
  });
}

/** @param {Explanation} explanation */
function movePages(explanation) {
  return explanation.moves.map((move) => {
    const title = move.key ? say("keyMove", { title: move.title }) : move.title;
    return { ...pageOfMove(move, explanation), title };
  });
}

/** @param {Explanation} explanation */
function stepPages({ steps, frames }) {
  return steps.map((step, at) => ({
    title: step.title,
    body: [prose(step.text), ...(step.chain ? [fold(step.chain)] : [])],
    picture: pictureOf([step], frames[at]),
  }));
}

/** @param {Explanation} explanation */
function lastPage({ steps, frames, ending }) {
  const { grid, candidates } = frames[steps.length];
  return { title: say("end"), body: [prose(ending)], picture: { digits: grid, candidates } };
}

const PAGES = { moves: movePages, steps: stepPages, cleanup: cleanupPages };

/** @type {import("./main.js").MakeView} */
export function walkView({ session, board, redraw }) {
  const [work, body] = [new Latest(), html("div", { class: "stack" })];
  const ways = /** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES));
  const way = choice(
    say("method"),
    ways.map((name) => [name, say(name)]),
    explain,
  );
  /** @type {ReturnType<typeof stepper> | undefined} */
  let steps;

  function explain() {
    steps = undefined;
    fill(body, prose(say("working")));
    redraw();
    const task = async (/** @type {AbortSignal} */ signal) => {
      const method = way.value === "cleanup" ? "cleanup" : "full";
      const explanation = await ask("explain", { puzzle: session.work.puzzle, method }, signal);
      steps = stepper([...PAGES[way.value](explanation), lastPage(explanation)], redraw);
      fill(body, steps.element);
      redraw();
    };
    work.run(task, (error) => fill(body, prose(error.message)));
  }

  return {
    elements: [html("section", {}, way.element, body, html("p", { class: "muted" }, say("notation")))],
    picture: () => steps?.picture() ?? {},
    update: (change) => change === "puzzle" && explain(),
    key: (event) => !board.hasFocus && Boolean(steps?.key(event)),
    close: () => work.cancel(),
  };
}
