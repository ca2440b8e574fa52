// What work is called.

import { language, say } from "../words.js";
import { cluesOf, isBlank } from "./work.js";

/** @param {import("./work.js").Work} work */
export function nameOf(work) {
  const { puzzle, daily } = work;
  if (puzzle.id !== undefined) return String(puzzle.id);
  if (daily) {
    const day = new Date(`${daily}T12:00`).toLocaleDateString(language(), { day: "numeric", month: "short" });
    return say("dailyName", { day });
  }
  const [isKiller, isHyper] = [Boolean(puzzle.cages?.length), puzzle.rules?.includes("hyper")];
  const kind = isHyper ? (isKiller ? "hyper-killer" : "hyper") : isKiller ? "killer" : "sudoku";
  const name = say(kind) + (puzzle.size === 9 ? "" : ` ${puzzle.size}×${puzzle.size}`);
  if (isBlank(work)) return say("emptyName");
  return work.draft ? say("draftName", { kind: name }) : `${name} #${numberOf(puzzle)}`;
}

/**
 * @param {string} name
 * @param {string} extension
 */
export function fileName(name, extension) {
  return `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.${extension}`;
}

/**
 * A number from the clues, to tell puzzles without a name apart.
 * @param {import("../engine.js").Puzzle} puzzle
 */
function numberOf(puzzle) {
  return (
    100 +
    ([...cluesOf(puzzle)].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1_000_003, 0) % 900)
  );
}

/**
 * As on a stopwatch.
 * @param {number} seconds
 */
export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
