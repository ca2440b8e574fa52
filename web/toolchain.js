// Finds the tools of the build, and adds those that are missing.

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

/** So that the build is one command, in a fresh clone too. */
export function installTools() {
  const web = join(ROOT, "web");
  if (existsSync(join(web, "node_modules", "esbuild"))) return;
  const { status } = spawnSync("npm ci --include=dev", { cwd: web, shell: true, stdio: "inherit" });
  if (status !== 0) throw new Error("npm ci failed");
}

/** Runs a command of Cargo's in the project. */
export async function cargo(env, command, ...words) {
  const child = spawn("cargo", [command, "--locked", ...words], { env, cwd: ROOT, stdio: "inherit" });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`cargo ${command} failed`);
}
