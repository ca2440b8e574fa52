// What only the static site does.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { hostSite } from "./static-host.js";
import { KILLER, pictureOf, test as base } from "./support.js";

const test = base.extend({
  // eslint-disable-next-line no-unused-vars -- Asking for `faults` checks that there are none.
  site: async ({ faults }, use) => {
    const site = await hostSite();
    await use(site);
    await site.stop();
  },
});

async function visit(page, url) {
  const player = new Player(page);
  await page.goto(url);
  await expect(player.cell("r1c1")).toHaveAccessibleName(/cage/);
  return player;
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it generates, hints, solves and prints offline", async ({ page, context, site }) => {
  const player = await visit(page, site.url);
  await isKept(page);
  await site.stop();
  await context.setOffline(true);
  await page.reload();

  await player.chooseNew("killer", "medium");
  await player.press("Start");
  await expect(player.grade).toHaveText("Medium");
  await player.press("Hint");
  await player.press("Where to look?");
  await expect(player.panel).toContainText("Where to look:");
  await player.press("Solution");
  await page.getByLabel("Step").press("End");
  await expect(player.panel).toContainText("Solved.");
  await player.press("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("PDF")]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^%PDF/);
  await visit(page, `${site.url}index.html?from=home`);
});

test("the reader of pictures is fetched on first use, and then works offline", async ({
  page,
  context,
  site,
  server,
}) => {
  const [player, picture] = [await visit(page, site.url), await pictureOf(server, KILLER)];
  await isKept(page);
  const reader = () => [...site.sent].filter(([name]) => name.includes("reader"));
  expect(reader()).toEqual([]);
  await player.transfer("drop", "", [picture]);
  await expect(player.verdict).toHaveText("One solution");
  const size = reader().reduce((total, [, bytes]) => total + gzipSync(bytes).length, 0);
  console.log(`the reader of pictures: ${size} bytes with gzip`);
  expect(size).toBeLessThanOrEqual(1_480_000);
  await player.press("Play it");
  await site.stop();
  await context.setOffline(true);
  await page.reload();
  await player.transfer("drop", "", [picture]);
  await expect(player.button("Corners…")).toBeVisible();
});

test("it can be installed as an app", async ({ page, context, site }) => {
  await visit(page, site.url);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { manifest } = await browser.send("Page.getAppManifest");
  expect(manifest.startUrl).toBe(site.url);
});

test("it takes up a new version when asked, with the work and without the old files", async ({
  page,
  site,
}) => {
  const player = await visit(page, site.url);
  await isKept(page);
  await player.paste(KILLER, "Monday");
  await player.cell("r1c1").click();
  await page.keyboard.press("6");
  site.changes.set("keeper.js", (code) => code.replace(/"version":"\w+"/, '"version":"next"'));
  for (const name of [...site.sent.keys()].filter((name) => /^(main|chunk).*\.js$/.test(name)))
    site.changes.set(name, (code) => code.replace('"Hint"', '"Nudge"'));
  await page.reload();
  await expect(player.notice).toContainText("A new version is ready");
  await expect(player.button("Hint")).toBeVisible();
  await player.inspect("update");
  await player.press("Update");
  await expect(player.button("Nudge")).toBeVisible();
  await expect(player.cell("r1c1")).toHaveAccessibleName(/: 6;/);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`jaula ${site.url} next`]);
});

test.describe("before the service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("play needs at most 800 KB compressed, and nothing that prints", async ({ page, site }) => {
    const player = await visit(page, site.url);
    await player.press("Hint");
    await expect(player.button("Where to look?")).toBeVisible();
    const size = [...site.sent.values()].reduce((total, bytes) => total + gzipSync(bytes).length, 0);
    console.log(`a first visit: ${site.sent.size} files, ${size} bytes with gzip`);
    expect(size).toBeLessThanOrEqual(800_000);
    expect([...site.sent.keys()].filter((name) => /\.wasm$|full/.test(name))).toEqual(["wasm/core_bg.wasm"]);
  });

  test("a new request ends the worker of a stale one, which never held up the page", async ({
    page,
    site,
  }) => {
    const endless = `addEventListener("message", ({ data }) => { while (data.route === "explain"); });`;
    site.changes.set("worker.js", (code) => endless + code);
    const player = await visit(page, site.url);
    await page.evaluate(() => {
      const { postMessage, terminate } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        this.route = message.route;
        postMessage.call(this, message);
      };
      Worker.prototype.terminate = function () {
        globalThis.wasEnded ||= this.route === "explain";
        terminate.call(this);
      };
    });
    await player.press("Solution");
    await expect(player.panel).toContainText("Working…");
    await player.press("Set");
    await expect(player.verdict).toHaveText("One solution");
    await page.waitForFunction(() => globalThis.wasEnded);
  });

  test("a fault inside the engine costs one request, and not the page", async ({ page, site }) => {
    const trap = `addEventListener("message", ({ data }) => {
      if (data.route === "hint") performance.now = () => { throw new WebAssembly.RuntimeError("unreachable"); };
    });`;
    site.changes.set("worker.js", (code) => trap + code);
    const player = await visit(page, site.url);
    await player.press("Hint");
    await expect(player.panel).toContainText("a fault in Jaula");
    await player.press("Set");
    await expect(player.verdict).toHaveText("One solution");
  });
});
