// One function for each route. `index.d.ts` describes them.

import { compile, once, start } from "./instance.js";
// @ts-ignore The build writes it.
import bindFull from "./wasm/full.js";
// @ts-ignore Likewise.
import bindReader from "./wasm/reader.js";

export { PuzzleError } from "./instance.js";

const engine = once(async () =>
  start(bindFull, await compile(new URL("./wasm/full_bg.wasm", import.meta.url))),
);
/** It is large, and so loaded for the first picture. */
const reader = once(async () =>
  start(bindReader, await compile(new URL("./wasm/reader_bg.wasm", import.meta.url))),
);
const encoder = new TextEncoder();

/** @param {unknown} data */
function toJson(data) {
  const json = JSON.stringify(data);
  if (!json.includes("null")) return json;
  // NaN would become null, and so a cage without a sum. As text, it is refused.
  const isLost = (/** @type {unknown} */ value) => typeof value === "number" && !Number.isFinite(value);
  return JSON.stringify(data, (_, value) => (isLost(value) ? String(value) : value));
}

/**
 * @param {unknown} puzzle
 * @returns {[bytes?: Uint8Array, isData?: boolean]}
 */
function input(puzzle) {
  if (puzzle === undefined || puzzle === null) return [];
  if (typeof puzzle === "string") return [encoder.encode(puzzle)];
  if (puzzle instanceof Uint8Array) return [puzzle];
  if (puzzle instanceof ArrayBuffer) return [new Uint8Array(puzzle)];
  // A File or a Promise would be written as {}, which is an empty grid.
  const kind = Object.prototype.toString.call(puzzle).slice("[object ".length, -1);
  if (kind !== "Object" && kind !== "Array")
    throw new TypeError(`a puzzle is data, text or bytes, not a ${kind}`);
  return [encoder.encode(toJson(puzzle)), true];
}

/**
 * Whether the bytes start as a PNG, JPEG or WebP file does.
 * @param {Uint8Array} [bytes]
 */
function isPicture(bytes) {
  return /^(\x89PNG|\xff\xd8\xff|RIFF....WEBP)/s.test(String.fromCharCode(...(bytes?.subarray(0, 12) ?? [])));
}

/**
 * @param {string} route
 * @param {object} request
 * @param {unknown} [puzzle]
 * @returns {Promise<any>}
 */
async function ask(route, request, puzzle) {
  const [bytes, isData] = input(puzzle);
  if (route !== "scan" && isPicture(bytes)) return askOfPicture(route, request, bytes);
  const answer = (await (route === "scan" ? reader : engine)())(route, toJson(request), bytes, isData);
  return typeof answer === "string" ? JSON.parse(answer) : answer;
}

/**
 * @param {string} route
 * @param {{lang?: string}} request
 * @param {unknown} picture
 */
async function askOfPicture(route, request, picture) {
  /** @type {{puzzle: object, doubts: {text: string}[]}} */
  const { puzzle, doubts } = await ask("scan", { lang: request.lang }, picture);
  const answer = await ask(route, request, puzzle);
  if (doubts.length === 0 || answer instanceof Uint8Array) return answer;
  answer.warnings = [...doubts.map(({ text }) => text), ...(answer.warnings ?? [])];
  return answer;
}

/**
 * @param {string} route
 * @returns {(puzzle: unknown, options?: object) => Promise<unknown>}
 */
function about(route) {
  return async (puzzle, options = {}) => {
    if (typeof options !== "object") throw new TypeError(`the options of ${route} go in an object`);
    return ask(route, options, puzzle);
  };
}

export const solve = about("solve");
export const count = about("count");
export const estimate = about("estimate");
export const candidates = about("candidates");
export const check = about("check");
export const explain = about("explain");
export const hint = about("hint");
export const grade = about("grade");
export const read = about("read");
export const scan = about("scan");
export const convert = about("convert");
export const board = about("board");
export const position = about("position");

/**
 * @param {unknown} puzzles
 * @param {{lang?: string, cages?: string}} [options]
 */
export async function render(puzzles, options = {}) {
  const { lang, cages } = options;
  // A list may mix the formats, and only the JSON form says where each puzzle ends.
  const asData = async (/** @type {unknown} */ puzzle) =>
    JSON.parse((await ask("convert", { to: "json", lang, cages }, puzzle)).text);
  return about("render")(Array.isArray(puzzles) ? await Promise.all(puzzles.map(asData)) : puzzles, options);
}

/**
 * @param {string | object} kind Or the options, with the kind among them.
 * @param {object} [options]
 */
export function generate(kind, options) {
  return ask("generate", { ...(typeof kind === "string" ? { kind } : kind), ...options });
}
