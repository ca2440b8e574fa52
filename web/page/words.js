// The page's own words. Explanations and diagnoses come from the engine, already translated.

import { english } from "./english.js";
import { spanish } from "./spanish.js";
import { settings } from "./work/store.js";

/** @typedef {keyof typeof english} Key */

export function language() {
  return settings.language ?? (navigator.language.startsWith("es") ? "es" : "en");
}

/**
 * @template {string} Name
 * @param {Record<Name, string>} inEnglish
 * @param {Record<Name, string>} inSpanish
 * @returns {(key: Name, values?: Record<string, string | number>) => string}
 */
export function worded(inEnglish, inSpanish) {
  return (key, values = {}) => {
    const text = (language() === "es" ? inSpanish : inEnglish)[key];
    return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}

export const say = worded(english, spanish);
