// Pages through steps, each with its text and its picture on the grid.

import { button, fill, html, liveRegion, prose } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{title: string, body: Node[], picture: import("./board.js").Picture}} Page */

/**
 * One page for `steps`, which start from `frame`.
 * @param {import("./engine.js").Step[]} steps
 * @param {import("./engine.js").Frame} frame
 * @returns {Page}
 */
export function pageOf(steps, frame) {
  const [placed, removed] = [steps.flatMap((step) => step.place), steps.flatMap((step) => step.remove)];
  const highlights = steps.flatMap((step) => step.highlight ?? []);
  const tints = {
    house: highlights.flatMap(({ houses }) => houses.flat()),
    premise: highlights.flatMap(({ cells, cages }) => [...cells, ...cages.flat()]),
    conclusion: [...new Set([...placed, ...removed].map(([cell]) => cell))],
  };
  return {
    title: steps[0].title,
    body: steps.map((step) => prose(step.text)),
    picture: { digits: frame.grid, candidates: frame.candidates, tints, placed, removed },
  };
}

function colourKey() {
  const key = (/** @type {string} */ tone, /** @type {import("./words.js").Key} */ meaning) =>
    html("span", {}, html("span", { class: `key-colour ${tone}` }), say(meaning));
  const keys = [key("house", "keyHouse"), key("premise", "keyPremise"), key("conclusion", "keyConclusion")];
  return html("div", { class: "row muted" }, ...keys);
}

/**
 * @param {Page[]} pages
 * @param {() => void} onTurn
 */
export function stepper(pages, onTurn) {
  let at = 0;
  const text = liveRegion();
  const slider = html("input", { type: "range", min: 1, max: pages.length, "aria-label": say("step") });
  const back = button(say("back"), () => turn(at - 1));
  const next = button(say("next"), () => turn(at + 1), { class: "primary" });
  slider.addEventListener("input", () => turn(slider.valueAsNumber - 1));

  function show() {
    const count = html("span", { class: "muted" }, say("stepOf", { number: at + 1, count: pages.length }));
    fill(text, html("div", { class: "item" }, html("h2", {}, pages[at].title), count), ...pages[at].body);
    slider.value = String(at + 1);
    back.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === pages.length - 1));
  }

  /** @param {number} to */
  function turn(to) {
    at = Math.max(0, Math.min(pages.length - 1, to));
    show();
    onTurn();
  }

  show();
  const controls = pages.length > 1 ? [html("div", { class: "row even" }, back, next), slider] : [];
  return {
    element: html("div", { class: "stack" }, ...controls, text, colourKey()),
    picture: () => pages[at].picture,
    /** @param {KeyboardEvent} event */
    key({ key }) {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: pages.length }[key];
      if (to !== undefined) turn(to);
      return to !== undefined;
    },
  };
}
