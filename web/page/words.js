// The page's own words. Explanations and diagnoses come from the engine, already translated.

import { english } from "./english.js";
import { spanish } from "./spanish.js";
import { settings } from "./work/store.js";

/** @typedef {keyof typeof english} Key */

export function language() {
  return settings.language ?? (navigator.language.startsWith("es") ? "es" : "en");
}

/**
 * @param {Key} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const text = (language() === "es" ? spanish : english)[key];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
