import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { hostSite } from "./static-host.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const KILLER = readFileSync(inProject("examples/killer.txt"), "utf8");
export const CAGES = [...KILLER.matchAll(/^(\d+): (.*)$/gm)].map(([, sum, cells]) => ({
  sum,
  cells: cells.split(" "),
}));

/** A 4×4 with one solution, which is `SMALL_SOLUTION`. */
export const SMALL =
  "size: 4\n3: r1c12\n7: r2c12\n5: r12c3\n5: r12c4\nr1c1 = 1\nr2c1 = 3\nr1c3 = 3\nr3c1 = 2\nr3c2 = 1\nr3c3 = 4";
export const SMALL_SOLUTION = "1234342121434312";

export const linkTo = (url, linked) =>
  `${url}#v1.${Buffer.from(JSON.stringify(linked)).toString("base64url")}`;

/** A PNG of a puzzle, as `Player.transfer` takes a file. */
export async function pictureOf(server, puzzle) {
  const { file } = await server.ask("render", { puzzle, format: "png", base64: true });
  return ["puzzle.png", [...Buffer.from(file, "base64")], "image/png"];
}

/** Starts the real server: `$JAULA`, or else the debug build. */
export async function startServer(port = 0) {
  const program = process.env.JAULA ?? inProject("target/debug/jaula");
  const child = spawn(program, ["serve", "--port", String(port)], { stdio: ["ignore", "pipe", "ignore"] });
  const url = String(await once(child.stdout, "data")).trim();
  const ask = async (route, body) =>
    (await fetch(`${url}api/${route}`, { method: "POST", body: JSON.stringify(body) })).json();
  return { url, ask, pid: child.pid, stop: () => child.kill() && once(child, "exit") };
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  host: ["server", { option: true, scope: "worker" }],
  /** Where the page is. */
  url: [
    async ({ server, host }, use) => {
      const site = host === "site" ? await hostSite() : undefined;
      await use((site ?? server).url);
      await site?.stop();
    },
    { scope: "worker" },
  ],
  /** Console errors and requests to other sites. A test that expects some takes them out. */
  faults: async ({ context }, use) => {
    const faults = [];
    // The browser logs each refusal, which is the server's proper answer to bad input.
    const isFault = (message) => message.type() === "error" && !message.text().includes("status of 422");
    context.on("console", (message) => isFault(message) && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().stack));
    const isLocal = (url) => new URL(url.replace(/^blob:/, "")).hostname === "127.0.0.1";
    context.on("request", (request) => isLocal(request.url()) || faults.push(request.url()));
    await use(faults);
    expect(faults).toEqual([]);
  },
  /** On a first visit, which opens a new killer. */
  player: async ({ page, url, faults, hasTouch }, use) => {
    const player = new Player(page, hasTouch);
    await player.visit(url);
    expect(faults).toEqual([]);
    await use(player);
  },
});
