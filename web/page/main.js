// Starts the page, and switches between its views.

import { Board } from "./board/board.js";
import { openRenaming } from "./edit/details.js";
import { setView } from "./edit/set.js";
import { hostEvents } from "./host.js";
import { listenToKeys, listenToPasting, listenToPointers } from "./inputs.js";
import { libraryView } from "./library/library.js";
import { firstPuzzleView, waitingView } from "./library/making.js";
import { openAddress, openFrom } from "./library/opening.js";
import { draftView } from "./library/pictures.js";
import { shareView } from "./library/share.js";
import { playView } from "./play/play.js";
import { walkView } from "./solution/walk.js";
import { button, iconButton } from "./ui/controls.js";
import { byId, fill, withAttributes } from "./ui/dom.js";
import { isTouchScreen } from "./ui/help.js";
import { withdraw } from "./ui/notice.js";
import { expand, watchPanel } from "./ui/panel.js";
import { openSettings } from "./ui/settings.js";
import { closeSheet } from "./ui/sheet.js";
import { language, say } from "./words.js";
import { nameOf } from "./work/names.js";
import { Session } from "./work/session.js";
import { allWork, savedWork, settings } from "./work/store.js";
import { emptyDraft, isBlank } from "./work/work.js";

/**
 * @typedef {import("./work/session.js").Change | "selection"} Change
 * @typedef {import("./work/work.js").Work} Work
 * @typedef {import("./ui/dom.js").Child} Child
 * @typedef {"play" | "walk" | "enter" | "set" | "library" | "share"} Tab
 * @typedef {(app: App) => View} MakeView
 */

/**
 * @typedef {object} App
 * @property {Session} session
 * @property {Board} board
 * @property {() => Tab} tab
 * @property {(tab: Tab) => void} go As a press on that tab does.
 * @property {(work: Work, tab?: Tab) => void} open Shows that very work.
 * @property {() => void} refresh Makes the view anew, and so asks the engine again.
 * @property {() => void} redraw
 */

/**
 * @typedef {object} View
 * @property {Child[]} panel The answers, which scroll if they are long.
 * @property {Child[]} [actions] Beside the puzzle's name.
 * @property {Child[]} [controls] Under the thumb.
 * @property {() => import("./board/board.js").Picture} [picture]
 * @property {(change: Change) => unknown} [update] Called for "puzzle" and "layout" at the start too.
 * @property {boolean} [isWritable] Whether cells can be selected.
 * @property {(event: KeyboardEvent) => boolean} [key] Returns whether it used the key.
 * @property {() => void} [close]
 */

/** @type {Record<Tab, MakeView>} */
const VIEWS = {
  play: playView,
  walk: walkView,
  enter: draftView,
  set: setView,
  library: libraryView,
  share: shareView,
};
const TABS = /** @type {Tab[]} */ (Object.keys(VIEWS));
const NEED_A_PUZZLE = ["play", "walk", "share"];

const session = new Session();
const board = new Board(byId("board"), session);
/** @type {View | undefined} */
let view;
/** @type {Tab} */
let tab = "play";
/** @type {App} */
const app = {
  session,
  board,
  tab: () => tab,
  go,
  open,
  refresh: () => (isBlank(session.work) ? go(tab) : show(tab)),
  redraw,
};
let isRedrawDue = false;

/** One change may ask for it several times. */
function redraw() {
  if (isRedrawDue) return;
  isRedrawDue = true;
  queueMicrotask(() => {
    isRedrawDue = false;
    if (view) board.draw(view.picture?.() ?? {});
  });
}

/** @param {Change} change */
function update(change) {
  if (!view) return;
  view.update?.(change);
  const [name, { grade, key }] = [nameOf(session.work), session.work];
  fill(withAttributes(byId("name"), { title: say("rename") }), name);
  fill(byId("grade"), grade && say(grade));
  document.title = `${name} · Jaula`;
  // So that a reload comes back to this view, and to this browser tab's puzzle.
  if (history.state?.tab !== tab || history.state.key !== key || location.hash)
    history.replaceState({ tab, key }, "", location.pathname);
  redraw();
}

function closeView() {
  view?.close?.();
  view = undefined;
}

/** @param {Tab} to */
function show(to, make = VIEWS[to]) {
  closeView();
  document.body.dataset.tab = tab = to;
  [...byId("tabs").children].forEach((one, at) =>
    withAttributes(one, { "aria-current": TABS[at] === tab && "page" }),
  );
  expand(false);
  const next = make(app);
  board.prepare(Boolean(next.isWritable));
  view = next;
  fill(byId("actions"), ...(next.actions ?? []));
  fill(byId("controls"), ...(next.controls ?? []));
  fill(withAttributes(byId("panel"), { "aria-label": say(tab) }), ...next.panel).scrollTop = 0;
  // A grid that is only shown leaves the arrow keys to the view.
  if (board.hasFocus && !next.isWritable) byId("panel").focus();
  update("puzzle");
  if (session.layout) update("layout");
  if (!session.layout || session.language !== language()) session.layOut();
}

/** @type {App["open"]} */
function open(work, to = tab) {
  closeView();
  closeSheet();
  for (const topic of /** @type {const} */ (["opening", "copy", "edit"])) withdraw(topic);
  session.open(work);
  board.prepare(false);
  // With a keyboard, the first key already has a cell to write in.
  const first = Math.max(0, session.digits.indexOf("."));
  board.selection.select(isTouchScreen() ? [] : [first], first);
  show(to);
}

/** @type {App["go"]} */
function go(to) {
  if (to !== tab) for (const topic of /** @type {const} */ (["copy", "edit"])) withdraw(topic);
  if (to === "enter" && !session.work.draft) return open(emptyDraft(9), to);
  if (!NEED_A_PUZZLE.includes(to) || !isBlank(session.work)) return show(to);
  const last = lastWork();
  if (last) open(last, to);
  else show(to, firstPuzzleView);
}

function lastWork() {
  return savedWork(settings.current) ?? allWork().find((work) => !isBlank(work));
}

function showHeader() {
  withAttributes(document.documentElement, { lang: language(), "data-theme": settings.theme });
  fill(
    withAttributes(byId("tabs"), { "aria-label": say("tabs") }),
    ...TABS.map((name) => button(say(name), () => go(name))),
  );
  const change = () => {
    showHeader();
    app.refresh();
    session.layOut();
  };
  fill(
    byId("preferences"),
    iconButton("settings", say("settings"), () => openSettings(change)),
  );
}

function start() {
  showHeader();
  session.onChange = update;
  board.onSelect = () => {
    expand(false);
    update("selection");
  };
  watchPanel();
  byId("name").addEventListener("click", () => openRenaming(session));
  listenToKeys((event) => view?.key?.(event) || (reachesBoard() && board.selection.key(event)));
  listenToPointers();
  listenToPasting((sources) => openFrom(app, sources));
  document.addEventListener("focuslost", () => (view?.isWritable ? board : byId("panel")).focus());
  addEventListener("hashchange", ({ newURL }) => new URL(newURL).hash && openAddress(app, newURL));
  hostEvents.addEventListener("back", app.refresh);

  const [{ hash, href }, last] = [location, history.state];
  const [to, work] = [TABS.includes(last?.tab) ? last.tab : "play", savedWork(last?.key)];
  if (hash) {
    show("play", waitingView);
    openAddress(app, href);
  } else if (work) open(work, to);
  else if (["enter", "set"].includes(to)) open(emptyDraft(9), to);
  else go(to);
}

function reachesBoard() {
  return board.hasFocus || board.selection.isEnabled;
}

start();
