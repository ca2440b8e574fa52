// Finds a Rust that can build WebAssembly, and adds the target if none can.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
export const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** For a Rust that rustup cannot add to. */
const SPARE = { folder: join(ROOT, "target", "tools", "wasm"), version: "1.94.0" };

const tries = (program, ...words) => spawnSync(program, words, { stdio: "inherit" }).status === 0;

function hasTarget(env) {
  const words = ["--print", "target-libdir", "--target", TARGET];
  const { stdout } = spawnSync("rustc", words, { env, encoding: "utf8" });
  return Boolean(stdout) && existsSync(stdout.trim());
}

/** The environment in which `cargo` builds for the target. */
export function environment() {
  const spare = { ...process.env, PATH: join(SPARE.folder, "bin") + delimiter + process.env.PATH };
  const ready = [process.env, spare].find(hasTarget);
  if (ready) return ready;
  if (tries("rustup", "target", "add", TARGET) && hasTarget(process.env)) return process.env;
  const packages = ["rust", `rust-std-${TARGET}`].map((name) => `${name}=${SPARE.version}`);
  if (tries("micromamba", "create", "-qy", "-p", SPARE.folder, "-c", "conda-forge", ...packages))
    return spare;
  throw new Error(`Rust has no WebAssembly target. Run: rustup target add ${TARGET}`);
}

/** Runs a command of Cargo's in the project. */
export async function cargo(env, command, ...words) {
  const child = spawn("cargo", [command, "--locked", ...words], { env, cwd: ROOT, stdio: "inherit" });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`cargo ${command} failed`);
}
