// Times Interactive Sudoku Solver (ISS) for `cargo bench --bench hunt`, and gives up on it in time.
//
// node bench/iss.js CHECKOUT < JOBS
//
// A job is a line with a time limit in milliseconds and an ISS string. Its answer is a line with the
// time taken and the number of solutions, up to 2, or else a dash.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

const WARM_UP = 2000;
const load = (/** @type {string} */ path) => import(pathToFileURL(resolve(process.argv[2], path)).href);
(await load("tests/helpers/test_env.js")).ensureGlobalEnvironment();
const { SimpleSolver } = await load("js/sandbox/simple_solver.js");

/**
 * @param {string} puzzle
 * @param {number} timeout
 */
function time(puzzle, timeout) {
  const run = () => {
    const start = performance.now();
    const count = new SimpleSolver().countSolutions(puzzle, 2);
    return `${performance.now() - start} ${count}`;
  };
  try {
    return runInNewContext("run()", { run }, { timeout });
  } catch (error) {
    if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "-";
    throw error;
  }
}

const lines = readFileSync(0, "utf8").split("\n").filter(Boolean);
const jobs = lines.map((line) => line.split(" "));
for (let at = 0, end = performance.now() + WARM_UP; jobs.length > 0 && performance.now() < end; at += 1)
  time(jobs[at % jobs.length][1], 50);
for (const [limit, puzzle] of jobs) console.log(time(puzzle, Number(limit)));
