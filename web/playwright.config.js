import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium") };

const phone = (width, height, host, colorScheme) => ({
  name: `${width}x${height}`,
  testIgnore: ["site.spec.js", "keeping.spec.js"],
  use: { viewport: { width, height }, hasTouch: true, isMobile: true, host, colorScheme },
});

export default defineConfig({
  testDir: "tests",
  // The same tests on the page of `jaula serve` and on the static site, at a desk and by touch.
  projects: [
    { name: "server", testIgnore: "site.spec.js", use: { host: "server" } },
    { name: "site", testMatch: /(site|keeping|opening|uses)\.spec\.js/, use: { host: "site" } },
    phone(360, 640, "site", "light"),
    phone(375, 553, "server", "dark"),
    phone(740, 340, "server", "light"),
  ],
  testMatch: "*.spec.js",
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, locale: "en-GB", viewport: { width: 1200, height: 800 }, actionTimeout: 20_000 },
});
