// Lints the Rust that only WebAssembly compiles.

import { ROOT, TARGET, cargo, environment } from "./toolchain.js";

const env = { ...environment(), CARGO_TARGET_DIR: `${ROOT}target/web` };
const options = ["-p", "jaula", "-p", "jaula-wasm", "--lib", "--no-default-features", "--profile", "quick"];
await cargo(env, "clippy", ...options, "--target", TARGET, "--", "-D", "warnings");
