// Starts the page, and switches between its views.

import { Board } from "./board.js";
import { button, byId, fill, withAttributes } from "./dom.js";
import { enterView } from "./enter.js";
import { hostEvents } from "./host.js";
import { generate, libraryView, openFrom } from "./library.js";
import { playView } from "./play.js";
import { Session, nameOf, notify } from "./session.js";
import { setView } from "./set.js";
import { shareView } from "./share.js";
import { allWork, changeSettings, savedWork, settings } from "./store.js";
import { walkView } from "./walk.js";
import { language, say } from "./words.js";

/**
 * @typedef {import("./session.js").Change | "selection"} Change
 * @typedef {"play" | "walk" | "enter" | "set" | "library" | "share"} Tab
 * @typedef {{session: Session, board: Board, redraw: () => void, go: (tab: Tab) => void, tab: () => Tab}} App
 * @typedef {(app: App) => View} MakeView
 */

/**
 * @typedef {object} View
 * @property {HTMLElement[]} elements
 * @property {() => import("./board.js").Picture} picture
 * @property {(change: Change) => unknown} update Called for "puzzle" and "layout" at the start too.
 * @property {boolean} [isWritable] Whether cells can be selected.
 * @property {(event: KeyboardEvent) => boolean} [key] Returns whether it used the key.
 * @property {() => void} [close]
 */

/** @type {Record<Tab, MakeView>} */
const VIEWS = {
  play: playView,
  walk: walkView,
  enter: enterView,
  set: setView,
  library: libraryView,
  share: shareView,
};
const TABS = /** @type {Tab[]} */ (Object.keys(VIEWS));

const session = new Session();
const board = new Board(byId("board"), session);
/** @type {View | undefined} */
let view;
/** @type {Tab} */
let tab = "play";
/** The work that the view was made for. */
let viewed = "";
/** @type {App} */
const app = { session, board, redraw: () => board.draw(view?.picture() ?? {}), go, tab: () => tab };

/** @param {Change} change */
function update(change) {
  if (viewed !== session.work.key) return go(tab);
  view?.update(change);
  fill(byId("caption"), nameOf(session.work));
  document.title = `${nameOf(session.work)} · Jaula`;
  if (change !== "selection") app.redraw();
}

function markTab() {
  [...byId("tabs").children].forEach((one, at) =>
    withAttributes(one, { "aria-current": TABS[at] === tab && "page" }),
  );
}

/** @param {Tab} to */
function go(to) {
  const hadFocus = byId("panel").contains(document.activeElement);
  view?.close?.();
  [tab, viewed, view] = [to, session.work.key, undefined];
  app.redraw();
  const next = VIEWS[to](app);
  board.selection.isEnabled = Boolean(next.isWritable);
  board.selection.select([]);
  view = next;
  fill(byId("panel"), ...view.elements);
  markTab();
  // So that a reload comes back to this view, and to this tab's puzzle.
  history.replaceState({ tab, key: viewed }, "", location.pathname);
  update("puzzle");
  if (session.layout) update("layout");
  else session.layOut();
  if (hadFocus) board.focus();
  scrollTo(0, 0);
}

function showHeader() {
  const isDark = settings.theme
    ? settings.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  withAttributes(document.documentElement, { lang: language(), "data-theme": settings.theme });
  fill(
    withAttributes(byId("tabs"), { "aria-label": say("tabs") }),
    ...TABS.map((name) => button(say(name), () => go(name))),
  );
  const other = language() === "es" ? "en" : "es";
  /** @type {[label: string, import("./store.js").Settings][]} */
  const offers = [
    [say("otherLanguage"), { language: other }],
    [say(isDark ? "light" : "dark"), { theme: isDark ? "light" : "dark" }],
  ];
  const offer = (/** @type {typeof offers[0]} */ [label, changes], /** @type {number} */ at) =>
    button(
      label,
      () => {
        changeSettings(changes);
        showHeader();
        if (changes.language) {
          go(tab);
          session.layOut();
        }
        /** @type {HTMLElement} */ (byId("preferences").children[at]).focus();
      },
      { lang: changes.language },
    );
  fill(byId("preferences"), ...offers.map(offer));
  markTab();
}

/** @param {Event} event */
function isInField({ target }) {
  return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");
}

function listen() {
  addEventListener("keydown", (event) => {
    if (isInField(event) || event.altKey) return;
    const reachesBoard = board.hasFocus || board.selection.cells.size > 0;
    if (view?.key?.(event) || (reachesBoard && board.selection.key(event))) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (source && !isInField(event)) openFrom(app, source);
  });
  for (const name of ["dragover", "dragleave", "drop"]) {
    addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
    });
  }
  addEventListener("drop", ({ dataTransfer }) => {
    const source = dataTransfer?.files[0] ?? dataTransfer?.getData("text");
    if (source) openFrom(app, source);
  });
  addEventListener("hashchange", () => location.hash && openFrom(app, location.hash));
  hostEvents.addEventListener("back", () => {
    notify();
    if (!view) return location.reload();
    update("puzzle");
    session.layOut();
  });
}

function start() {
  const { hash } = location;
  const [last, saved] = [history.state, savedWork(history.state?.key ?? settings.current) ?? allWork()[0]];
  tab = !hash && TABS.includes(last?.tab) ? last.tab : "play";
  showHeader();
  listen();
  session.onChange = update;
  board.onSelect = () => view && update("selection");
  const resume = () => (saved ? session.open(saved) : generate(app, "killer", "easy"));
  if (hash) openFrom(app, hash, () => view || resume());
  else resume();
}

start();
