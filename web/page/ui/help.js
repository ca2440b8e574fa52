// How to use a view, for the devices that this screen has.

import { say } from "../words.js";
import { aside, html } from "./dom.js";

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {"play" | "edit"} view */
export function help(view) {
  const texts = [say(isTouchScreen() ? `${view}Touch` : `${view}Keys`), say(`${view}Help`)];
  return html("details", {}, html("summary", {}, say("help")), ...texts.map(aside));
}
