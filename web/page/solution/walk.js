// The whole solution, forwards and backwards.

import { Latest, ask } from "../engine.js";
import { menu } from "../ui/controls.js";
import { aside, fill, html, prose, withAttributes } from "../ui/dom.js";
import { failure } from "../ui/notice.js";
import { say } from "../words.js";
import { cluesOf } from "../work/work.js";
import { fold, pageOfMove, pictureOf, stepper } from "./steps.js";

/** @param {string[]} cages */
function cagesLeft(cages) {
  const list = html("ul", { class: "muted" }, ...cages.map((cage) => html("li", {}, cage)));
  return html("details", {}, html("summary", {}, say("cagesLeft", { count: cages.length })), list);
}

/** @typedef {import("../engine.js").Explanation} Explanation */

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

/** @typedef {keyof typeof PAGES} Way */

/**
 * The reader's way, and their page in each way for one puzzle. These outlast a change of tab or language.
 * @type {{way: Way, clues: string, pages: Partial<Record<Way, number>>}}
 */
const place = { way: "moves", clues: "", pages: {} };

/** @type {import("../main.js").MakeView} */
export function walkView({ session, board, redraw }) {
  const [explaining, body, turning] = [new Latest(), html("div"), html("div", { class: "turning" })];
  const ways = menu(
    /** @type {Way[]} */ (Object.keys(PAGES)).map((name) => [name, say(name)]),
    place.way,
    (way) => {
      place.way = way;
      explain();
    },
  );
  /** @type {ReturnType<typeof stepper> | undefined} */
  let steps;

  /**
   * @param {ReturnType<typeof stepper> | undefined} shown
   * @param {HTMLElement} [content]
   */
  function show(shown, content = shown?.element) {
    steps = shown;
    fill(body, content);
    fill(turning, ...(steps?.controls ?? []));
    redraw();
  }

  function explain() {
    const [{ puzzle }, { way }] = [session.work, place];
    if (place.clues !== cluesOf(puzzle)) Object.assign(place, { clues: cluesOf(puzzle), pages: {} });
    show(undefined, prose(say("working")));
    const turned = (/** @type {number} */ page) => {
      place.pages[way] = page;
      redraw();
    };
    const task = async (/** @type {AbortSignal} */ signal) => {
      const explanation = await ask("explain", { puzzle, method: way === "cleanup" ? way : "full" }, signal);
      const pages = [...PAGES[way](explanation), lastPage(explanation)];
      show(stepper(pages, place.pages[way] ?? 0, false, turned));
    };
    explaining.run(task, (error) => show(undefined, failure(error, explain)));
  }

  return {
    actions: [withAttributes(ways, { "aria-label": say("method") })],
    panel: [body, aside(say("notation"))],
    controls: [turning],
    picture: () => steps?.picture() ?? {},
    update: (change) => change === "puzzle" && explain(),
    key: (event) => !board.hasFocus && Boolean(steps?.key(event)),
    close: () => explaining.cancel(),
  };
}
