// On a short screen, an answer that does not fit can take the place of the keys for a while.

import { say } from "../words.js";
import { byId, fill, withAttributes } from "./dom.js";
import { icon } from "./icons.js";

/** Pixels. The last line of a panel is only the way to its help. */
const SLACK = 32;

const [panel, more] = [byId("panel"), byId("more")];
let isExpanded = false;

function offer() {
  const hasKeys = byId("controls").querySelector(".keypad") !== null;
  more.hidden = !isExpanded && !(hasKeys && panel.scrollHeight > panel.clientHeight + SLACK);
  withAttributes(more, { "aria-label": say(isExpanded ? "collapse" : "expand") });
}

/** @param {boolean} isWanted */
export function expand(isWanted) {
  if (isWanted === isExpanded) return;
  document.body.classList.toggle("expanded", (isExpanded = isWanted));
  offer();
}

export function watchPanel() {
  fill(more, icon("down")).addEventListener("click", () => expand(!isExpanded));
  new ResizeObserver(offer).observe(panel);
  new MutationObserver(offer).observe(panel, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "hidden"],
  });
  const reveal = (/** @type {Event} */ { target }) =>
    target instanceof HTMLDetailsElement && target.open && target.scrollIntoView({ block: "nearest" });
  panel.addEventListener("toggle", reveal, { capture: true });
}
