import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { hostSite } from "./static-host.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const KILLER = readFileSync(inProject("examples/killer.txt"), "utf8");
export const CAGES = [...KILLER.matchAll(/^(\d+): (.*)$/gm)].map(([, sum, cells]) => ({
  sum,
  cells: cells.split(" "),
}));

/** Starts the real server: `$JAULA`, or else the debug build. */
export async function startServer(port = 0) {
  const program = process.env.JAULA ?? inProject("target/debug/jaula");
  const child = spawn(program, ["serve", "--port", String(port)], { stdio: ["ignore", "pipe", "ignore"] });
  const url = String(await once(child.stdout, "data")).trim();
  const ask = async (route, body) =>
    (await fetch(`${url}api/${route}`, { method: "POST", body: JSON.stringify(body) })).json();
  return { url, ask, pid: child.pid, stop: () => child.kill() && once(child, "exit") };
}

export class Player {
  constructor(page) {
    this.page = page;
    this.verdict = page.locator(".verdict");
    this.panel = page.locator("#panel");
  }

  cell(name) {
    return this.page
      .getByRole("row")
      .nth(name[1] - 1)
      .getByRole("gridcell")
      .nth(name[3] - 1);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  /** Pastes `text` onto the page, and waits until its puzzle is open. */
  async paste(text, name) {
    await this.page.evaluate(
      (text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      name ? `id: ${JSON.stringify(name)}\n${text}` : text,
    );
    if (name) await expect(this.page.locator("#caption")).toHaveText(name);
  }

  /** The middles of the cells of a connected set, along a walk that stays inside it. */
  async walk(cells) {
    const [path, seen] = [[], new Set()];
    const visit = (cell) => {
      seen.add(cell);
      path.push(cell);
      for (const next of cells) {
        if (seen.has(next) || Math.abs(next[1] - cell[1]) + Math.abs(next[3] - cell[3]) !== 1) continue;
        visit(next);
        path.push(cell);
      }
    };
    visit(cells[0]);
    const { x, y, width } = await this.page.getByRole("grid").boundingBox();
    return path.map((cell) => ({
      x: x + ((cell[3] - 0.5) * width) / 9,
      y: y + ((cell[1] - 0.5) * width) / 9,
    }));
  }

  async drag(cells) {
    const [{ mouse }, [first, ...rest]] = [this.page, await this.walk(cells)];
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
  }

  async swipe(cells) {
    const [browser, path] = [await this.page.context().newCDPSession(this.page), await this.walk(cells)];
    for (const [at, point] of path.entries()) {
      await browser.send("Input.dispatchTouchEvent", {
        type: at ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Checks the page as it stands, and with `$SCREENSHOTS` saves a picture of it there. */
  async inspect(name) {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => globalThis.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
  }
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
  /** Where the page is. */
  url: [
    async ({ server }, use, { project }) => {
      const site = project.name === "site" ? await hostSite() : undefined;
      await use((site ?? server).url);
      await site?.stop();
    },
    { scope: "worker" },
  ],
  /** Console errors and requests to other sites. A test that expects some takes them out. */
  faults: async ({ context }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().stack));
    const isLocal = (url) => new URL(url.replace(/^blob:/, "")).hostname === "127.0.0.1";
    context.on("request", (request) => isLocal(request.url()) || faults.push(request.url()));
    await use(faults);
    expect(faults).toEqual([]);
  },
  player: async ({ page, url, faults }, use) => {
    await page.goto(url);
    await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/r1c1/);
    expect(faults).toEqual([]);
    await use(new Player(page));
  },
});
