// Times the page's verdict after an edit, and then loads the server.
//
// JAULA=../target/release/jaula node bench.js DAILY.jsonl HARD.jsonl

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./playwright.config.js";
import { Player, startServer } from "./tests/support.js";

const [CLIENTS, HARD_CLIENTS, SECONDS, EDITED] = [50, 10, 60, 50];
const readSet = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const [daily, hard] = process.argv.slice(2).map(readSet);

function summary(times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(0);
  return `${times.length}, median ${at(0.5)} ms, 99% within ${at(0.99)} ms, slowest ${at(1)} ms`;
}

/** In the page: from the next key to the frame that shows its verdict. */
function timeNextVerdict() {
  const verdict = () => document.querySelector(".verdict.unique, .verdict.several, .verdict.none");
  globalThis.timed = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      const look = () => (verdict() ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    };
    addEventListener("keydown", watch, { once: true });
  });
}

async function timeVerdicts(url) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ locale: "en" });
  const [player, times] = [new Player(page), []];
  await page.goto(url);
  await page.locator("#board text.cage").first().waitFor();
  await player.press("Set");
  for (let at = 0; at < EDITED; at += 1) {
    const puzzle = daily[Math.floor((at * daily.length) / EDITED)];
    await player.paste(JSON.stringify(puzzle));
    await page.getByText(puzzle.id, { exact: true }).waitFor();
    await page.getByText("Grade:").waitFor();
    await player.cell(puzzle.cages[at % puzzle.cages.length].cells[0]).click();
    // Another sum, and then no cage.
    for (const key of [puzzle.cages[at % puzzle.cages.length].sum === 9 ? "8" : "9", "Delete"]) {
      await page.evaluate(timeNextVerdict);
      await page.keyboard.press(key);
      times.push(await page.evaluate(() => globalThis.timed));
    }
  }
  await browser.close();
  console.log(`verdicts: ${summary(times)}`);
}

async function load({ url, pid }) {
  const [end, results, memory] = [performance.now() + SECONDS * 1000, new Map(), []];
  async function client(_, number) {
    const [name, set] = number < HARD_CLIENTS ? ["hard", hard] : ["daily", daily];
    const routes = ["solve", "candidates", "check", "grade", "hint", "explain"];
    for (let turn = number; performance.now() < end; turn += 1) {
      const [start, body] = [performance.now(), JSON.stringify({ puzzle: set[(turn * 7) % set.length] })];
      const response = await fetch(`${url}api/${routes[turn % routes.length]}`, { method: "POST", body });
      await response.arrayBuffer();
      const key = `${name} ${response.status}`;
      results
        .set(key, results.get(key) ?? [])
        .get(key)
        .push(performance.now() - start);
      if (response.status === 503) await sleep(1000 * response.headers.get("retry-after"));
    }
  }
  async function watchMemory() {
    while (performance.now() < end) {
      await sleep(10_000);
      memory.push(Math.round(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024));
    }
  }
  await Promise.all([watchMemory(), ...Array.from({ length: CLIENTS }, client)]);
  for (const [key, times] of [...results].sort()) console.log(`${key}: ${summary(times)}`);
  console.log(`memory every 10 s, in MB: ${memory.join(" ")}`);
}

const server = await startServer();
try {
  await timeVerdicts(server.url);
  await load(server);
} finally {
  await server.stop();
}
