// What keys, clicks, pasting and dropping do anywhere on the page.

import { isSheetOpen } from "./ui/sheet.js";

const TEXT_FIELDS = "textarea:not([readonly]), input[type=text]:not([readonly])";
const FIELDS = "textarea, select, input:not([type=checkbox])";
const BUTTONS = "button, summary";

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
    if (!event.altKey && !isSheetOpen() && !isForFocused(event) && use(event)) event.preventDefault();
  });
}

export function listenToPointers() {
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
    // The first click of two took its button away, and the second fell on what came in its place.
    if (event.detail > 1 && pressed?.getClientRects().length === 0) {
      event.stopPropagation();
      event.preventDefault();
    } else pressed = closest(event, BUTTONS);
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
