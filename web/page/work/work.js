// A puzzle with a person's work on it.

import { SIZES, symbols } from "./digits.js";

/** @typedef {import("../engine.js").Puzzle} Puzzle */

/**
 * The lists have a string of digits for each cell.
 * @typedef {object} Progress
 * @property {string} entries With `.` for an empty cell.
 * @property {string[]} centre
 * @property {string[]} corner
 * @property {string[]} colours
 * @property {string[]} struck The automatic candidates that were struck out.
 * @property {Record<string, string[]>} ruled_out The combinations struck out, by their cage's cells.
 */

/**
 * @typedef {object} Facts
 * @property {number} version
 * @property {string} key
 * @property {Puzzle} puzzle
 * @property {number} updated
 * @property {Grade} [grade]
 * @property {string} [daily] The day whose puzzle it is, as in 2026-12-31.
 * @property {boolean} [draft] Whether it is still being entered or set.
 * @property {number} [restarted] The seconds that had been played at the last restart.
 */

/**
 * @typedef {Facts & Progress} Work
 * @typedef {typeof GRADES[number]} Grade
 */

export const VERSION = 1;
export const GRADES = /** @type {const} */ (["easy", "medium", "hard", "expert", "extreme"]);
const MARKS = /** @type {const} */ (["centre", "corner", "colours", "struck"]);

/**
 * @param {number} size
 * @returns {Progress}
 */
export function noProgress(size) {
  const none = Array(size ** 2).fill("");
  const entries = ".".repeat(size ** 2);
  return { entries, centre: none, corner: none, colours: none, struck: none, ruled_out: {} };
}

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {Puzzle} puzzle
 * @returns {Work}
 */
export function newWork(puzzle) {
  return { version: VERSION, key: newKey(), puzzle, ...noProgress(puzzle.size), updated: Date.now() };
}

/**
 * @param {number} size
 * @returns {Work}
 */
export function emptyDraft(size) {
  return { ...newWork({ size }), draft: true };
}

/**
 * The work with the parts that it leaves out, if what it has is sound.
 * @param {any} data From storage, a link or a file, and so not to be trusted.
 * @returns {Work | undefined}
 */
export function asWork(data) {
  const size = data?.puzzle?.size;
  if (data?.version !== VERSION || !SIZES.includes(size)) return undefined;
  const work = { ...noProgress(size), ...data };
  const [digits, grid] = [
    new RegExp(`^[${symbols(size)}]{0,${Math.max(size, 9)}}$`),
    new RegExp(`^[.${symbols(size)}]{${size ** 2}}$`),
  ];
  const matches = (/** @type {RegExp} */ form, /** @type {unknown} */ text) =>
    typeof text === "string" && form.test(text);
  const areDigits = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((text) => matches(digits, text));
  const isSound =
    matches(grid, work.entries) &&
    MARKS.every((name) => areDigits(work[name]) && work[name].length === size ** 2) &&
    work.ruled_out instanceof Object &&
    Object.values(work.ruled_out).every(areDigits) &&
    [undefined, ...GRADES].includes(work.grade) &&
    (work.daily === undefined || matches(/^\d{4}-\d\d-\d\d$/, work.daily)) &&
    Number.isFinite(work.restarted ?? 0);
  return isSound ? work : undefined;
}

/**
 * The parts of the progress that hold anything.
 * @param {Work} work
 * @returns {Partial<Progress>}
 */
export function progressOf(work) {
  const parts = Object.entries(noProgress(work.puzzle.size)).flatMap(([name, none]) => {
    const own = work[/** @type {keyof Progress} */ (name)];
    return isSame(own, none) ? [] : [[name, own]];
  });
  return Object.fromEntries(parts);
}

/** @param {Work} work */
export function hasProgress(work) {
  return Object.keys(progressOf(work)).length > 0;
}

/**
 * The givens over the entries, with `.` for an empty cell.
 * @param {Work} work
 */
export function digitsOf({ puzzle, entries }) {
  return [...entries].map((entry, at) => (isGiven(puzzle, at) ? puzzle.givens?.[at] : entry)).join("");
}

/**
 * @param {Puzzle} puzzle
 * @param {number} at
 */
export function isGiven({ givens }, at) {
  return (givens?.[at] ?? ".") !== ".";
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * What identifies a puzzle: its clues and rules, in whatever order they were written, and not its name.
 * @param {Puzzle} puzzle
 */
export function cluesOf({
  size,
  rules = [],
  givens = "",
  cages = [],
  regions = [],
  extra_regions = [],
  allowed = [],
  clues = [],
}) {
  const inOrder = (/** @type {string[]} */ list) => [...list].sort().join(" ");
  return JSON.stringify([
    size,
    inOrder(rules),
    givens.replace(/\.+$/, ""),
    inOrder(cages.map(({ sum, cells }) => `${sum}:${inOrder(cells)}`)),
    ...[regions, extra_regions].map((groups) => groups.map(inOrder).sort()),
    inOrder(allowed.map(({ cell, digits }) => `${cell}:${digits}`)),
    ...clues.map(({ rule, cells, value, digits }) => [rule, cells, value, digits].join(":")).sort(),
  ]);
}

/** @param {Puzzle} puzzle */
export function hasClues(puzzle) {
  return cluesOf(puzzle) !== cluesOf({ size: puzzle.size });
}

/**
 * Whether there is nothing in it to keep.
 * @param {Work} work
 */
export function isBlank(work) {
  return !hasClues(work.puzzle) && !hasProgress(work) && work.puzzle.id === undefined;
}
