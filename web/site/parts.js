// The engine comes in two builds. Playing needs only the core; the full one also reads and
// writes other programs' formats, and draws files.

import { compile, once } from "../package/instance.js";

/** @typedef {"core" | "full"} Part */

const loader = (/** @type {Part} */ part) =>
  once(() => compile(new URL(`wasm/${part}_bg.wasm`, import.meta.url)));

export const compiled = { core: loader("core"), full: loader("full") };

/**
 * @param {string} route
 * @param {Record<string, unknown>} request
 * @returns {Part}
 */
export function partFor(route, { puzzle, file }) {
  return ["render", "convert"].includes(route) || file !== undefined || typeof puzzle === "string"
    ? "full"
    : "core";
}
