// Writes the npm package to pkg/ and the static site to dist/.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT, TARGET, cargo, environment } from "./toolchain.js";

const [PKG, DIST, WORK] = ["web/pkg", "web/dist", "target/web"].map((path) => join(ROOT, path));
const env = { ...environment(), CARGO_TARGET_DIR: WORK };
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";

const copy = (from, to) => cpSync(join(ROOT, from), to, { recursive: true });
const pack = (...words) =>
  cargo(env, "run", "-q", "-p", "jaula-packer", "--profile", "quick", "--", ...words);
const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

/** Writes the engine into `folder`: the "full" one, or the "core" that a first puzzle needs. */
async function buildEngine(name, folder) {
  // Each has a folder to itself, or every build would make both again.
  const built = join(WORK, name);
  const options = [
    "--target",
    TARGET,
    "--profile",
    "web",
    ...(name === "full" ? ["--features", "full"] : []),
  ];
  await cargo({ ...env, CARGO_TARGET_DIR: built }, "build", "-p", "jaula-wasm", ...options);
  await pack("bind", join(built, TARGET, "web", "jaula_wasm.wasm"), join(folder, "wasm"), name);
  // Inside a function, each instance has bindings of its own, and a broken one can be replaced.
  const inFunction = (code) => `export default function bindings() {\n${code}\nreturn wasm_bindgen;\n}\n`;
  rewrite(join(folder, "wasm", `${name}.js`), inFunction);
}

function buildPackage() {
  copy("web/package", PKG);
  for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) copy(licence, join(PKG, licence));
}

function withSiteHead(html) {
  const modules = readdirSync(join(ROOT, "web/page")).filter((name) => name.endsWith(".js"));
  const lines = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    `<meta name="theme-color" content="#0b6b6b" />`,
    `<link rel="manifest" href="manifest.json" />`,
    `<link rel="apple-touch-icon" href="icon-512.png" />`,
    `<script type="module" src="offline.js"></script>`,
    ...modules.map((name) => `<link rel="modulepreload" href="${name}" />`),
  ];
  return html.replace("<title>", (title) => [...lines, title].join("\n    "));
}

async function buildSite() {
  copy("web/page", DIST);
  // Its `host.js` takes the place of the page's, which asks a server.
  copy("web/site", DIST);
  for (const name of ["instance.js", "wasm"]) copy(`web/pkg/${name}`, join(DIST, name));
  await pack("fonts", DIST);
  rewrite(join(DIST, "index.html"), withSiteHead);

  const isFile = (name) => statSync(join(DIST, name)).isFile();
  const files = readdirSync(DIST, { recursive: true }).filter(isFile).sort();
  const hash = createHash("sha256");
  files.forEach((name) => hash.update(name).update(readFileSync(join(DIST, name))));
  const release = {
    version: hash.digest("hex").slice(0, 16),
    files: files.map((name) => name.replaceAll(sep, "/")),
  };
  rewrite(join(DIST, "keeper.js"), (code) => `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

for (const folder of [PKG, DIST]) rmSync(folder, { recursive: true, force: true });
// Together, since each ends in a long step on one core.
await Promise.all([buildEngine("full", PKG), buildEngine("core", DIST)]);
buildPackage();
await buildSite();
console.log("The site is in web/dist, and the npm package in web/pkg.");
