// Times the npm package for `cargo bench --bench sets -- --npm`, in the way that ISS is timed there.
//
// node bench/package.js PACKAGE SET.jsonl LIMIT     (0 counts all solutions)

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readSet } from "./common.js";

/** In milliseconds. A set that takes less is repeated, and the mean is reported. */
const [WARM_UP, SHORTEST_RUN] = [2000, 2000];
const [folder, path, limit] = process.argv.slice(2);
const jaula = await import(pathToFileURL(resolve(folder, "index.js")).href);
const puzzles = readSet(path);

/**
 * @param {object} puzzle
 * @returns {Promise<number>}
 */
async function count(puzzle) {
  if (limit === "0") return Number((await jaula.count(puzzle)).count);
  return (await jaula.solve(puzzle, { limit: Number(limit) })).solutions.length;
}

for (let at = 0, end = performance.now() + WARM_UP; performance.now() < end; at += 1)
  await count(puzzles[at % puzzles.length]);

const counts = [];
let passes = 0;
const start = performance.now();
do {
  for (const [at, puzzle] of puzzles.entries()) counts[at] = await count(puzzle);
  passes += 1;
} while (performance.now() < start + SHORTEST_RUN);
console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000 / passes, counts }));
