import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium") };

const specs = (...names) => names.map((name) => `${name}.spec.js`);

const phone = (width, height, host, colorScheme, ...more) => ({
  name: `${width}x${height}`,
  testMatch: specs("drawing", "editing", "keys", "layout", "opening", "server", ...more),
  use: { viewport: { width, height }, hasTouch: true, isMobile: true, host, colorScheme },
});

export default defineConfig({
  testDir: "tests",
  // On the page of `jaula serve` and on the static site, at a desk and by touch. The longest specs
  // take one phone each.
  projects: [
    { name: "server", testIgnore: specs("site", "pictures"), use: { host: "server" } },
    { name: "site", testMatch: specs("site", "keeping", "pictures"), use: { host: "site" } },
    phone(360, 640, "site", "light", "uses", "booklet"),
    phone(375, 553, "server", "dark", "playing", "pictures", "rules"),
    phone(740, 340, "server", "light", "hints"),
  ],
  testMatch: "*.spec.js",
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, locale: "en-GB", viewport: { width: 1200, height: 800 }, actionTimeout: 20_000 },
});
