// What a puzzle's further rules say.

import { say } from "../words.js";
import { aside, fill, html } from "./dom.js";

/** @param {import("../work/session.js").Session} session */
export function rulesList(session) {
  const list = html("div", { class: "stack" });
  const element = html("details", { open: true, hidden: true }, html("summary", {}, say("rules")), list);
  return {
    element,
    update() {
      const rules = session.layout?.rules ?? [];
      element.hidden = rules.length === 0;
      fill(list, ...rules.map((rule) => aside(rule)));
    },
  };
}
