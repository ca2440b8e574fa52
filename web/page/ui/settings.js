// The settings, which hold for every puzzle.

import { language, say } from "../words.js";
import { SWITCHES, changeSettings, isOn, settings } from "../work/store.js";
import { choice, toggle } from "./controls.js";
import { html } from "./dom.js";
import { openSheet } from "./sheet.js";

/**
 * @param {string} title
 * @param {HTMLElement} control
 */
function titled(title, control) {
  return html("div", { class: "stack" }, html("span", { class: "muted" }, title), control);
}

/** @param {() => void} onChange */
export function openSettings(onChange) {
  /** @param {import("../work/store.js").Settings} changes */
  function change(changes) {
    changeSettings(changes);
    onChange();
  }
  const languages = choice(
    say("language"),
    [
      ["en", html("span", { lang: "en" }, "English")],
      ["es", html("span", { lang: "es" }, "Español")],
    ],
    language(),
    (chosen) => {
      change({ language: chosen });
      openSettings(onChange);
      /** @type {HTMLElement} */ (document.querySelector("#sheet [aria-pressed=true]")).focus();
    },
  );
  const schemes = choice(
    say("scheme"),
    /** @type {const} */ (["system", "light", "dark"]).map((name) => [name, say(name)]),
    settings.theme ?? "system",
    (name) => change({ theme: name === "system" ? undefined : name }),
  );
  const switches = /** @type {import("../work/store.js").Switch[]} */ (Object.keys(SWITCHES)).map((name) =>
    toggle(say(name), isOn(name), (checked) => change({ [name]: checked })),
  );
  openSheet(
    say("settings"),
    titled(say("language"), languages.element),
    html("div", {}, ...switches),
    titled(say("scheme"), schemes.element),
  );
}
