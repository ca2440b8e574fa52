// Finds the grade of a puzzle that came without one.

import { ask } from "../engine.js";
import { cluesOf } from "../work/work.js";

/** In seconds. Nobody is waiting for it, and a phone's battery pays. */
const TIME_LIMIT = 3;
/**
 * The clues of the puzzles that have no grade, or none in that time.
 * @type {Set<string>}
 */
const ungraded = new Set();

/**
 * @param {import("../work/work.js").Work} work
 * @param {AbortSignal} signal
 */
export async function graded({ puzzle, grade }, signal) {
  if (grade || ungraded.has(cluesOf(puzzle))) return grade;
  const found = await ask("grade", { puzzle, timeout: TIME_LIMIT }, signal);
  if (!found.grade) ungraded.add(cluesOf(puzzle));
  return found.grade ?? undefined;
}
