// Links that hold a puzzle: `#v1.` and then JSON in URL-safe base64.

import { Refusal } from "../engine.js";
import { say } from "../words.js";
import { VERSION, noProgress } from "./work.js";

/**
 * @typedef {import("./work.js").Work} Work
 * @typedef {Pick<Work, "puzzle" | "grade"> & Partial<import("./work.js").Progress>} Linked
 */

const PARTS = ["puzzle", "grade", ...Object.keys(noProgress(0))];
/** Braces that may lie in the words after a link, once those are decoded with it. */
const MOST_STRAY_BRACES = 100;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  // A photograph has too many bytes for one call, and for a call each.
  for (let at = 0; at < bytes.length; at += 8192)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {string} base64 */
export function fromBase64(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** @param {Linked} linked */
export function makeLink(linked) {
  const base64 = toBase64(new TextEncoder().encode(JSON.stringify(linked)));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#v${VERSION}.${payload}`, location.href).href;
}

/**
 * @param {string} payload It may run on into other words, so only its JSON tells where it ends.
 * @returns {Linked}
 */
function decode(payload) {
  const base64 = payload.replaceAll("-", "+").replaceAll("_", "/");
  const text = new TextDecoder().decode(fromBase64(base64.padEnd(4 * Math.ceil(base64.length / 4), "A")));
  for (const { index } of [...text.matchAll(/}/g)].slice(-MOST_STRAY_BRACES).reverse()) {
    try {
      const parts = Object.entries(JSON.parse(text.slice(0, index + 1)));
      return /** @type {Linked} */ (Object.fromEntries(parts.filter(([name]) => PARTS.includes(name))));
    } catch {
      // An earlier brace may close it.
    }
  }
  throw new Refusal(say("badLink"));
}

/**
 * The links in a text, where mail may have wrapped and quoted them.
 * @param {string} text
 */
export function readLinks(text) {
  const joined = text.replace(/[\s>\u00ad\u200b]|%(?:20|0A|0D|3E)/gi, "");
  // Any JSON object starts with "ey" or "ew", unless the link was cut off even before that.
  return [...joined.matchAll(/#v(\d+)\.(e[wy][\w-]*|e?$)/g)].map(([, version, payload]) => {
    if (Number(version) > VERSION) throw new Refusal(say("newerLink"));
    return decode(payload);
  });
}
