// Playing: digits, pencil marks, and what can be seen at a glance.

import { choice, fill, html, liveRegion, prose, toggle } from "./dom.js";
import { Latest, ask } from "./engine.js";
import { hints } from "./hint.js";
import { digitOf, keypad } from "./keys.js";
import { newPuzzleCard } from "./library.js";
import { notify } from "./session.js";
import { changeSettings, settings } from "./store.js";
import { say } from "./words.js";

/** @typedef {"digit" | "corner" | "centre"} Mode */

/** @type {Mode[]} */
const MODES = ["digit", "corner", "centre"];
const MOST_COMBINATIONS = 12;

/**
 * @param {import("./engine.js").Position} position
 * @param {number} count Of the selected cells.
 */
function glance({ solved, cages, sum }, count) {
  if (solved) return [html("p", { class: "verdict unique" }, say("solved"))];
  const lines = cages.map(({ sum, combinations }) => {
    const chips = combinations
      .slice(0, MOST_COMBINATIONS)
      .map((digits) => html("span", { class: "chip" }, digits));
    const rest = combinations.length - chips.length;
    const note = chips.length === 0 ? say("noCombination") : rest > 0 && say("more", { count: rest });
    return html(
      "div",
      { class: "row" },
      html("b", {}, say("combinations", { sum: sum ?? "?" })),
      ...chips,
      note,
    );
  });
  const total =
    count > 1 ? [prose(sum === null ? say("unknownSum", { count }) : say("knownSum", { count, sum }))] : [];
  return lines.length + total.length > 0
    ? [...lines, ...total]
    : [html("p", { class: "muted" }, say("glanceEmpty"))];
}

/** @type {import("./main.js").MakeView} */
export function playView(app) {
  const { session, board, redraw } = app;
  const automatic = () => (settings.automatic ? position?.candidates : undefined);
  const [looking, seen, hint] = [new Latest(), liveRegion("stack glance"), hints(app, automatic)];
  const mode = choice(
    say("mode"),
    MODES.map((name) => [name, say(name)]),
    () => {},
  );
  /** @type {import("./engine.js").Position | undefined} */
  let position;

  const writable = () => [...board.selection.cells].filter((at) => !session.isGiven(at));

  /**
   * Writes the digit in the selected cells, or takes it out if all have it.
   * @param {string} digit
   * @param {Mode} kind
   */
  function type(digit, kind = mode.value) {
    const { entries } = session.work;
    if (kind === "digit") {
      const cells = writable();
      const written = cells.every((at) => entries[at] === digit) ? "." : digit;
      session.change({
        entries: [...entries].map((old, at) => (cells.includes(at) ? written : old)).join(""),
      });
      return;
    }
    const [marks, cells] = [session.work[kind], writable().filter((at) => entries[at] === ".")];
    const added = cells.every((at) => marks[at].includes(digit)) ? "" : digit;
    const marked = (/** @type {string} */ old) => [...old.replace(digit, ""), ...added].sort().join("");
    session.change({ [kind]: marks.map((old, at) => (cells.includes(at) ? marked(old) : old)) });
  }

  /** Takes out the digits, or if there are none the marks of this mode, or else the others. */
  function erase() {
    const [cells, { entries }] = [writable(), session.work];
    if (cells.some((at) => entries[at] !== ".")) {
      session.change({ entries: [...entries].map((old, at) => (cells.includes(at) ? "." : old)).join("") });
      return;
    }
    const kinds = /** @type {("centre" | "corner")[]} */ (
      mode.value === "corner" ? ["corner", "centre"] : ["centre", "corner"]
    );
    const kind = kinds.find((name) => cells.some((at) => session.work[name][at]));
    if (kind)
      session.change({ [kind]: session.work[kind].map((old, at) => (cells.includes(at) ? "" : old)) });
  }

  function look() {
    const { selected } = board;
    looking.run(async (signal) => {
      position = await ask(
        "position",
        { puzzle: session.work.puzzle, entries: session.digits, selected },
        signal,
      );
      fill(seen, ...glance(position, selected.length));
      redraw();
    }, notify);
  }

  /** @param {"automatic" | "clashes"} name */
  const setting = (name) => (/** @type {boolean} */ isOn) => {
    changeSettings({ [name]: isOn });
    redraw();
  };
  const digits = "123456789".slice(0, session.work.puzzle.size);
  const keys = keypad(session, digits, { type, erase });
  const switches = [
    toggle(say("automatic"), settings.automatic ?? false, setting("automatic")).element,
    toggle(say("showClashes"), settings.clashes ?? true, setting("clashes")).element,
  ];
  const help = html(
    "details",
    {},
    html("summary", {}, say("keys")),
    html("p", { class: "muted" }, say("playKeys")),
  );

  return {
    isWritable: true,
    elements: [
      html("section", {}, mode.element, ...keys.elements, seen),
      html("section", {}, ...hint.elements, html("div", { class: "row" }, ...switches), help),
      newPuzzleCard(app),
    ],
    picture: () =>
      hint.over({
        digits: session.digits,
        centre: session.work.centre,
        corner: session.work.corner,
        candidates: automatic(),
        clashes: (settings.clashes ?? true) ? position?.clashes : undefined,
      }),
    update(change) {
      if (change === "layout") return;
      if (change === "puzzle") position = undefined;
      hint.update(change);
      keys.update();
      look();
    },
    key(event) {
      const [digit, hasControl] = [digitOf(event), event.ctrlKey || event.metaKey];
      const picked = hasControl ? -1 : ["KeyZ", "KeyX", "KeyC"].indexOf(event.code);
      if (digit && digits.includes(digit))
        type(digit, hasControl ? "centre" : event.shiftKey ? "corner" : mode.value);
      else if (picked >= 0) mode.choose(MODES[picked]);
      else if (event.code === "Space" && board.hasFocus)
        mode.choose(MODES[(MODES.indexOf(mode.value) + 1) % MODES.length]);
      else return hint.key(event) || keys.key(event);
      return true;
    },
    close() {
      looking.cancel();
      hint.cancel();
    },
  };
}
