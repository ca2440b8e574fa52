// Runs the lane-for-lane test of the vector back ends on WebAssembly, where a failure is a trap.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ROOT, TARGET, cargo, environment } from "../toolchain.js";

const [module] = process.argv.slice(2);
if (module) {
  const { instance } = await WebAssembly.instantiate(readFileSync(module));
  process.exit(instance.exports.main(0, 0));
}
// Cargo builds the test, and calls this file again to run it.
const runner = `target.${TARGET}.runner = ${JSON.stringify([process.execPath, fileURLToPath(import.meta.url)])}`;
const env = { ...environment(), CARGO_TARGET_DIR: `${ROOT}target/web/core` };
await cargo(
  env,
  "test",
  "-p",
  "jaula-wasm",
  "--test",
  "lanes",
  "--target",
  TARGET,
  "--profile",
  "web",
  "--config",
  runner,
);
console.log("simd128 computes the same lanes as the portable path");
