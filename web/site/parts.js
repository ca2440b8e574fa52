// The engine comes in three builds. Playing needs only the core; the full one also reads and
// writes other programs' formats, and draws files; the reader only reads pictures.

import { compile, once } from "../package/instance.js";

/** @typedef {"core" | "full" | "reader"} Part */

const loader = (/** @type {Part} */ part) =>
  once(() => compile(new URL(`wasm/${part}_bg.wasm`, import.meta.url)));

export const compiled = { core: loader("core"), full: loader("full"), reader: loader("reader") };

/**
 * @param {string} route
 * @param {Record<string, unknown>} request
 * @returns {Part}
 */
export function partFor(route, { puzzle, file }) {
  if (route === "scan") return "reader";
  return ["render", "convert"].includes(route) || file !== undefined || typeof puzzle === "string"
    ? "full"
    : "core";
}
