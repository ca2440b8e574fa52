// Writes the site's own files, small and few, beside its engine and fonts.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./toolchain.js";

const [PAGE, SITE] = ["page", "site"].map((name) => join(ROOT, "web", name));
const POLICY =
  "default-src 'self'; img-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";
const HEAD = [
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  `<meta name="theme-color" content="#0b6b6b" />`,
  `<link rel="manifest" href="manifest.json" />`,
  `<link rel="apple-touch-icon" href="icon-512.png" />`,
];

/** The site's host takes the place of the page's, which asks a server. */
const ownHost = {
  name: "host",
  /** @param {import("esbuild").PluginBuild} bundler */
  setup: (bundler) => bundler.onResolve({ filter: /\/host\.js$/ }, () => ({ path: join(SITE, "host.js") })),
};

/**
 * The service worker, which lists every other file and changes with any of them.
 * @param {string} folder
 */
function writeKeeper(folder) {
  const isKept = (/** @type {string} */ name) =>
    name !== "keeper.js" && statSync(join(folder, name)).isFile();
  const files = readdirSync(folder, { recursive: true }).filter(isKept).sort();
  const hash = createHash("sha256");
  files.forEach((name) => hash.update(name).update(readFileSync(join(folder, name))));
  const names = files.map((name) => name.replaceAll(sep, "/"));
  const isReader = (/** @type {string} */ name) => name.startsWith("wasm/reader");
  const release = {
    version: hash.digest("hex").slice(0, 16),
    files: names.filter((name) => !isReader(name)),
    reader: names.filter(isReader),
  };
  const code = readFileSync(join(SITE, "keeper.js"), "utf8");
  writeFileSync(join(folder, "keeper.js"), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

/** @param {string} folder */
export async function bundleSite(folder) {
  const options = {
    entryNames: "[name]",
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    external: ["*.ttf"],
    plugins: [ownHost],
  };
  await build({ ...options, entryPoints: [join(SITE, "main.js")], splitting: true });
  await build({ ...options, entryPoints: [join(SITE, "worker.js"), join(PAGE, "page.css")] });
  const bindings = ["core.js", "full.js", "reader.js"].map((name) => join(folder, "wasm", name));
  await build({ entryPoints: bindings, outdir: join(folder, "wasm"), minify: true, allowOverwrite: true });
  cpSync(join(PAGE, "icon.svg"), join(folder, "icon.svg"));
  for (const name of ["manifest.json", "icon-192.png", "icon-512.png"])
    cpSync(join(SITE, name), join(folder, name));
  const html = readFileSync(join(PAGE, "index.html"), "utf8");
  writeFileSync(
    join(folder, "index.html"),
    html.replace("<title>", (title) => [...HEAD, title].join("\n    ")),
  );
  writeKeeper(folder);
}
