// Pages through moves or steps, each with its text and its picture on the grid.

import { button, enable, iconButton } from "../ui/controls.js";
import { fill, html, liveRegion, prose } from "../ui/dom.js";
import { say } from "../words.js";

/**
 * @typedef {import("../engine.js").Step} Step
 * @typedef {{title: string, body: Node[], picture: import("../board/board.js").Picture}} Page
 */

const SINGLES = ["last-cell", "naked-single", "hidden-single"];

/**
 * What `steps` rest on and what they change, over the `frame` that they start from.
 * @param {Step[]} steps
 * @param {import("../engine.js").Frame} frame
 */
export function pictureOf(steps, frame) {
  const [placed, removed] = [steps.flatMap((step) => step.place), steps.flatMap((step) => step.remove)];
  // The premises of several singles would cover the grid.
  const grounds = steps.filter(({ technique }) => steps.length === 1 || !SINGLES.includes(technique));
  const highlights = grounds.flatMap((step) => step.highlight ?? []);
  const tints = {
    house: [...new Set(highlights.flatMap(({ houses }) => houses.flat()))],
    premise: [...new Set(highlights.flatMap(({ cells, cages }) => [...cells, ...cages.flat()]))],
    conclusion: [...new Set([...placed, ...removed].map(([cell]) => cell))],
  };
  return { digits: frame.grid, candidates: frame.candidates, tints, placed, removed };
}

/**
 * A list that is made only when it is opened, since a deep trial has thousands of steps.
 * @param {Step[]} steps
 * @returns {HTMLElement}
 */
export function fold(steps) {
  const list = html("ol", { class: "steps" });
  const element = html("details", {}, html("summary", {}, say("itsSteps", { count: steps.length })), list);
  const item = (/** @type {Step} */ { title, text, chain }) =>
    html(
      "li",
      {},
      html("b", {}, `${title}. `),
      chain ? text.replace(/\n.*\n/s, " ") : text,
      chain && fold(chain),
    );
  element.addEventListener("toggle", () => fill(list, ...steps.map(item)), { once: true });
  return element;
}

/**
 * @param {import("../engine.js").Move} move
 * @param {{steps: Step[], frames: import("../engine.js").Frame[]}} all
 */
export function pageOfMove({ title, text, steps: indexes }, { steps, frames }) {
  const own = indexes.map((at) => steps[at]);
  return { title, body: [prose(text), fold(own)], picture: pictureOf(own, frames[indexes[0]]) };
}

function colourKey() {
  const key = (/** @type {string} */ tone, /** @type {import("../words.js").Key} */ meaning) =>
    html("span", {}, html("span", { class: `key-colour ${tone}` }), say(meaning));
  const keys = [key("house", "keyHouse"), key("premise", "keyPremise"), key("conclusion", "keyConclusion")];
  return html("div", { class: "row muted" }, ...keys);
}

/**
 * @param {Page[]} pages
 * @param {number} first
 * @param {boolean} isCompact Whether its buttons go beside the title, and not among the `controls`.
 * @param {(at: number) => void} onTurn
 */
export function stepper(pages, first, isCompact, onTurn) {
  const within = (/** @type {number} */ page) => Math.max(0, Math.min(pages.length - 1, page));
  let at = within(first);
  const [title, count, text] = [html("h2"), html("span", { class: "muted" }), liveRegion()];
  const turner = (/** @type {"back" | "next"} */ way, /** @type {number} */ by) =>
    isCompact
      ? iconButton(way, say(way), () => turn(at + by))
      : button(say(way), () => turn(at + by), { class: by > 0 && "primary" });
  const [back, next] = [turner("back", -1), turner("next", 1)];
  const slider = html("input", { type: "range", min: 1, max: pages.length, "aria-label": say("step") });
  slider.addEventListener("input", () => turn(slider.valueAsNumber - 1));
  const pager =
    pages.length > 1 && html("div", { class: "pager" }, ...(isCompact ? [back, count, next] : [count]));
  const head = html("div", { class: "item page-head" }, ...(isCompact ? [pager, title] : [title, pager]));
  const element = html("div", { class: "stack" }, head, text, colourKey());

  function show() {
    fill(title, pages[at].title);
    fill(count, say("stepOf", { number: at + 1, count: pages.length }));
    fill(text, ...pages[at].body);
    slider.value = String(at + 1);
    enable(back, at > 0);
    enable(next, at < pages.length - 1);
  }

  /** @param {number} to */
  function turn(to) {
    at = within(to);
    show();
    element.scrollIntoView({ block: "start" });
    onTurn(at);
  }

  show();
  return {
    element,
    text,
    controls: isCompact ? [] : [back, slider, next],
    index: () => at,
    picture: () => pages[at].picture,
    /** @param {KeyboardEvent} event */
    key({ key }) {
      if (pages.length === 1) return false;
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: pages.length }[key];
      if (to !== undefined) turn(to);
      return to !== undefined;
    },
  };
}
