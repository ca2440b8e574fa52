import { readFileSync } from "node:fs";

/**
 * @param {string} path A file of JSON lines.
 * @returns {{id: string, cages: {sum: number, cells: string[]}[]}[]}
 */
export function readSet(path) {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** @param {number[]} times In milliseconds. */
export function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (times.length - 1))].toFixed(0);
  return `${times.length}, median ${at(0.5)} ms, 99% within ${at(0.99)} ms, slowest ${at(1)} ms`;
}
