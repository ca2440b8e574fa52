// Notices. Each is about one topic, and stays until it is dismissed or that topic has news.

import { say } from "../words.js";
import { button, iconButton, singleButton } from "./controls.js";
import { byId, fill, html, prose, row } from "./dom.js";

/**
 * @typedef {"opening" | "copy" | "edit" | "saving" | "deleting" | "version"} Topic
 * @typedef {[label: string, act: () => unknown]} Offer
 */

/** @type {Map<Topic, HTMLElement>} */
const shown = new Map();

function showAll() {
  fill(byId("notice"), ...[...shown.values()].reverse());
}

/** @param {Topic} topic */
export function isShown(topic) {
  return shown.has(topic);
}

/** @param {Topic} topic */
export function withdraw(topic) {
  if (shown.delete(topic)) showAll();
}

/**
 * @param {Topic} topic
 * @param {string} text Nothing withdraws the notice.
 * @param {Offer[]} offers
 */
export function notify(topic, text, offers = []) {
  withdraw(topic);
  if (!text) return;
  const buttons = offers.map(([label, act]) =>
    singleButton(label, () => {
      withdraw(topic);
      act();
    }),
  );
  const body = html("div", { class: "stack" }, prose(text), buttons.length > 0 && row(...buttons));
  const dismiss = iconButton("close", say("dismiss"), () => withdraw(topic));
  shown.set(topic, html("div", {}, body, dismiss));
  showAll();
}

/**
 * What a view shows in place of an answer that it did not get.
 * @param {Error} error
 * @param {() => unknown} [retry]
 */
export function failure(error, retry) {
  const again = retry && row(button(say("retry"), retry));
  return html("div", { class: "stack failure" }, prose(error.message), again);
}
