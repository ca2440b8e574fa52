// Writes the npm package to pkg/ and the static site to dist/.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET, cargo, environment, installTools } from "./toolchain.js";

const [PKG, DIST, WORK] = ["web/pkg", "web/dist", "target/web"].map((path) => join(ROOT, path));
const env = { ...environment(), CARGO_TARGET_DIR: WORK };

const copy = (from, to) => cpSync(join(ROOT, from), to, { recursive: true });
const pack = (...words) =>
  cargo(env, "run", "-q", "-p", "jaula-packer", "--profile", "quick", "--", ...words);
const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

/** Writes a build of the engine into `folder`. `site/parts.js` says what each is for. */
async function buildEngine(name, folder) {
  // Each has a folder to itself, or every build would make all of them again.
  const built = join(WORK, name);
  const options = ["--target", TARGET, "--profile", "web", ...(name === "core" ? [] : ["--features", name])];
  // A first visit waits for the core, and counts its bytes.
  const level = name === "core" ? { CARGO_PROFILE_WEB_OPT_LEVEL: "s" } : {};
  // The reader's time goes into its networks, which other crates run.
  if (name === "reader") options.push("--config", 'profile.web.package.jaula.opt-level="s"');
  await cargo({ ...env, ...level, CARGO_TARGET_DIR: built }, "build", "-p", "jaula-wasm", ...options);
  await pack("bind", join(built, TARGET, "web", "jaula_wasm.wasm"), join(folder, "wasm"), name);
  // Inside a function, each instance has bindings of its own, and a broken one can be replaced.
  const inFunction = (code) => `export default function bindings() {\n${code}\nreturn wasm_bindgen;\n}\n`;
  rewrite(join(folder, "wasm", `${name}.js`), inFunction);
}

function buildPackage() {
  copy("web/package", PKG);
  for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) copy(licence, join(PKG, licence));
}

async function buildSite() {
  copy("web/pkg/wasm", join(DIST, "wasm"));
  await pack("fonts", DIST);
  await bundleSite(DIST);
}

installTools();
const { bundleSite } = await import("./bundle.js");
for (const folder of [PKG, DIST]) rmSync(folder, { recursive: true, force: true });
// Together, since each ends in a long step on one core.
await Promise.all([buildEngine("full", PKG), buildEngine("reader", PKG), buildEngine("core", DIST)]);
buildPackage();
await buildSite();
console.log("The site is in web/dist, and the npm package in web/pkg.");
