// The page in a Chromium whose CPU is slowed.

import { chromium } from "@playwright/test";
import { launchOptions } from "../playwright.config.js";
import { hostSite } from "../tests/static-host.js";
import { startServer } from "../tests/support.js";

/**
 * In a worker, which Chromium's throttle does not reach: makes each answer take `rate` times as long.
 * @param {number} rate
 */
function slowWorker(rate) {
  const post = postMessage;
  let start = 0;
  addEventListener("message", () => (start = performance.now()));
  globalThis.postMessage = (message) => {
    const end = start + rate * (performance.now() - start);
    while (performance.now() < end);
    post(message);
  };
}

/**
 * @param {string} door "site" or "server".
 * @param {number} slowdown
 * @param {(page: import("@playwright/test").Page) => Promise<void>} measure
 */
export async function onSlowedPage(door, slowdown, measure) {
  const host = await (door === "site" ? hostSite() : startServer());
  host.changes?.set("worker.js", (code) => `(${slowWorker})(${slowdown});\n${code}`);
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ locale: "en" });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(host.url);
    await measure(page);
  } finally {
    await browser.close();
    await host.stop();
  }
}
