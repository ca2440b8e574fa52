// A puzzle that is opened again is the one that is already here.

import { cluesOf, hasClues, hasProgress, isSame, progressOf } from "../work/work.js";

/** @typedef {import("../work/work.js").Work} Work */

/**
 * Whether `work` has every digit that `other` has.
 * @param {Work} work
 * @param {Work} other
 */
function isAsFar(work, other) {
  return [...other.entries].every((digit, at) => digit === "." || digit === work.entries[at]);
}

/** @param {Work} work */
function openCells({ entries }) {
  return entries.replace(/[^.]/g, "").length;
}

/**
 * The work to open for `incoming`, which keeps its own key only if it is new here or has gone another way.
 * @param {Work} incoming
 * @param {Work[]} saved The newest first.
 * @returns {Work}
 */
export function twinOf(incoming, saved) {
  const clues = cluesOf(incoming.puzzle);
  const twins = hasClues(incoming.puzzle) ? saved.filter(({ puzzle }) => cluesOf(puzzle) === clues) : [];
  const played = twins
    .filter((work) => hasProgress(work) && isAsFar(work, incoming))
    .sort((a, b) => openCells(a) - openCells(b) || Number(a.draft ?? 0) - Number(b.draft ?? 0))[0];
  const own = played ?? twins.find((work) => !hasProgress(work));
  if (!own) return incoming;
  const [id, grade] = [own.puzzle.id ?? incoming.puzzle.id, own.grade ?? incoming.grade];
  const progress = played || !hasProgress(incoming) ? {} : { ...progressOf(incoming), draft: undefined };
  return { ...own, ...progress, puzzle: { ...own.puzzle, id }, grade };
}

/**
 * Whether `incoming` has progress that is not shown, because its twin's was preferred.
 * @param {Work} incoming
 * @param {Work} twin
 */
export function isPassedOver(incoming, twin) {
  return hasProgress(incoming) && !isSame(progressOf(incoming), progressOf(twin));
}
