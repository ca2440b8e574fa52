// Links that hold a puzzle: `#v1.` and then JSON in URL-safe base64.

import { VERSION } from "./store.js";
import { say } from "./words.js";

/** @typedef {{puzzle: import("./engine.js").Puzzle} & Partial<import("./store.js").Progress>} Linked */

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Linked} linked */
export function makeLink(linked) {
  const base64 = toBase64(new TextEncoder().encode(JSON.stringify(linked)));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#v${VERSION}.${payload}`, location.href).href;
}

/**
 * @param {string} text
 * @returns {Linked | undefined} Nothing, if the text is not one of these links.
 */
export function readLink(text) {
  const [, version, payload] = /^(?:https?:\/\/[^#\s]*)?#v(\d+)\.(\S*)$/.exec(text.trim()) ?? [];
  if (version === undefined) return undefined;
  if (Number(version) > VERSION) throw new Error(say("newerLink"));
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const { puzzle, entries, centre, corner } = JSON.parse(new TextDecoder().decode(bytes));
    return { puzzle, entries, centre, corner };
  } catch (cause) {
    throw new Error(say("badLink"), { cause });
  }
}
