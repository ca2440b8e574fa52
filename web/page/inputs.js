// What keys, clicks, pasting and dropping do anywhere on the page.

import { isSheetOpen } from "./ui/sheet.js";

const TEXT_FIELDS = "textarea:not([readonly]), input[type=text]:not([readonly])";
const FIELDS = "textarea, select, input:not([type=checkbox])";
const BUTTONS = "button, summary";
const SINGLE = "[data-single]";

/**
 * @param {Event} event
 * @param {string} selector
 */
function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {KeyboardEvent} event */
function isForFocused(event) {
  if ([" ", "Enter"].includes(event.key)) return closest(event, `${BUTTONS}, ${FIELDS}, input, a`);
  // A long answer scrolls by these.
  const isOnPanel = event.target instanceof Element && event.target.id === "panel";
  return closest(event, FIELDS) || (isOnPanel && ["ArrowUp", "ArrowDown"].includes(event.key));
}

/** @param {(event: KeyboardEvent) => unknown} use Returns whether it used the key. */
export function listenToKeys(use) {
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && closest(event, SINGLE)) event.preventDefault();
    if (!event.altKey && !isSheetOpen() && !isForFocused(event) && use(event)) event.preventDefault();
  });
}

export function listenToPointers() {
  addEventListener("pointerdown", () => document.body.classList.add("pointing"));
  addEventListener("keydown", ({ key }) => key === "Tab" && document.body.classList.remove("pointing"));
  // A menu that kept the focus would take the arrow keys.
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.matches(".pointing main *")) target.blur();
  });
  // A button that kept the focus would be pressed again by Space or Enter.
  addEventListener("mousedown", (event) => {
    if (!closest(event, BUTTONS)) return;
    event.preventDefault();
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(`${BUTTONS}, ${FIELDS}`)) focused.blur();
  });

  /** @type {Element | null} */
  let pressed = null;
  const dropStrayClick = (/** @type {MouseEvent} */ event) => {
    const [before, now] = [pressed, closest(event, BUTTONS)];
    // The first click of two may have taken its button away, so that the second fell on another.
    const isStray = before === now ? now?.matches(SINGLE) : before?.getClientRects().length === 0;
    if (event.detail > 1 && isStray) {
      event.stopPropagation();
      event.preventDefault();
    } else pressed = now;
  };
  addEventListener("click", dropStrayClick, { capture: true });
}

/**
 * A spreadsheet offers a picture beside its text, and a file manager a name beside its file.
 * @param {DataTransfer | null} transfer
 * @returns {(string | File)[]}
 */
function sourcesIn(transfer) {
  const [files, text] = [[...(transfer?.files ?? [])], transfer?.getData("text") ?? ""];
  const hasOnlyPictures = files.every(({ type }) => type.startsWith("image/"));
  const isTheirName = files.some(({ name }) => text.includes(name)) || text.startsWith("file:");
  return hasOnlyPictures && text.trim() && !isTheirName ? [text] : files;
}

/** @param {(sources: (string | File)[]) => void} open */
export function listenToPasting(open) {
  const take = (/** @type {DataTransfer | null} */ transfer) => {
    const sources = sourcesIn(transfer);
    if (sources.length > 0) open(sources);
  };
  addEventListener("paste", (event) => closest(event, TEXT_FIELDS) || take(event.clipboardData));
  for (const name of ["dragover", "dragleave", "drop"]) {
    addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
    });
  }
  addEventListener("drop", (event) => take(event.dataTransfer));
}
