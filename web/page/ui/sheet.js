// The one dialog, for what is needed less often than the board and its keys.

import { say } from "../words.js";
import { iconButton } from "./controls.js";
import { byId, fill, html } from "./dom.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
// Its content covers it, so this is a press on the backdrop.
sheet.addEventListener("click", ({ target, detail }) => target === sheet && detail < 2 && sheet.close());

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openSheet(title, ...children) {
  const close = iconButton("close", say("close"), closeSheet);
  const head = html("div", { class: "item" }, html("h2", { id: "sheet-title" }, title), close);
  fill(sheet, html("div", {}, head, ...children));
  if (!sheet.open) sheet.showModal();
}

export function closeSheet() {
  sheet.close();
}

export function isSheetOpen() {
  return sheet.open;
}
