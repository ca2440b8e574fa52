// On a short screen, an answer that does not fit can take the place of the keys for a while.

import { say } from "../words.js";
import { byId, fill, withAttributes } from "./dom.js";
import { icon } from "./icons.js";

/** Pixels. The last line of a panel is only the way to its help. */
const SLACK = 32;

const [panel, notice, more] = ["panel", "notice", "more"].map(byId);
let [isExpanded, isScrolled] = [false, false];

function hasKeys() {
  return byId("controls").querySelector(".keypad") !== null;
}

/**
 * @param {HTMLElement} element
 * @param {number} slack
 */
function isCutOff({ scrollHeight, clientHeight }, slack) {
  return scrollHeight > clientHeight + slack;
}

/** A notice that asks a question has to show its answers. */
function makeRoomForNotice() {
  expand(hasKeys() && notice.querySelector(".row") !== null && isCutOff(notice, 1));
  offer();
}

function offer() {
  more.hidden = !isExpanded && !(hasKeys() && (isCutOff(panel, SLACK) || isCutOff(notice, 1)));
  withAttributes(more, { "aria-label": say(isExpanded ? "collapse" : "expand") });
}

/** @param {boolean} isWanted */
export function expand(isWanted) {
  if (isWanted === isExpanded) return;
  document.body.classList.toggle("expanded", (isExpanded = isWanted));
  offer();
}

/** Only if it has been scrolled, since this makes the browser lay the page out at once. */
export function scrollToTop() {
  if (isScrolled) panel.scrollTop = 0;
}

export function watchPanel() {
  panel.addEventListener("scroll", () => (isScrolled = panel.scrollTop > 0));
  fill(more, icon("down")).addEventListener("click", () => expand(!isExpanded));
  new ResizeObserver(offer).observe(panel);
  new MutationObserver(() => requestAnimationFrame(offer)).observe(panel, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "hidden"],
  });
  new MutationObserver(makeRoomForNotice).observe(notice, { childList: true });
  const reveal = (/** @type {Event} */ { target }) =>
    target instanceof HTMLDetailsElement && target.open && target.scrollIntoView({ block: "nearest" });
  panel.addEventListener("toggle", reveal, { capture: true });
}
