import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium") };

export default defineConfig({
  testDir: "tests",
  // The same tests, on the page of `jaula serve` and on the static site.
  projects: [
    { name: "server", testIgnore: "site.spec.js" },
    { name: "site", testIgnore: "server.spec.js" },
  ],
  testMatch: "*.spec.js",
  workers: 1,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, locale: "en-GB", viewport: { width: 1200, height: 800 } },
});
