// Times a hint, and Set's verdict after an edit, in Chromium.
//
// node bench/page.js site DAILY.jsonl [SLOWDOWN]
// JAULA=../target/release/jaula node bench/page.js server DAILY.jsonl

import { Player } from "../tests/player.js";
import { readSet, summary } from "./common.js";
import { onSlowedPage } from "./slowed.js";

/** @typedef {import("@playwright/test").Page} Page */

const PUZZLES = 50;
const [door, path, slowdown = "1"] = process.argv.slice(2);
const daily = readSet(path);

/**
 * In the page: times from the next key to the frame that shows what it asked for.
 * @param {{selector: string, text: string}} wanted
 */
function timeNextKey({ selector, text }) {
  const isShown = () => document.querySelector(selector)?.textContent?.includes(text);
  globalThis.timed = new Promise((resolve) => {
    const watch = (/** @type {Event} */ { timeStamp }) => {
      const look = () => (isShown() ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    };
    addEventListener("keydown", watch, { once: true });
  });
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {string} selector
 * @returns {Promise<number>}
 */
async function time(page, key, selector, text = "") {
  await page.evaluate(timeNextKey, { selector, text });
  await page.keyboard.press(key);
  return page.evaluate(() => globalThis.timed);
}

/** @param {Page} page */
async function measure(page) {
  const [player, hints, verdicts] = [new Player(page), [], []];
  await page.locator("#board text.cage").first().waitFor();
  for (let at = 0; at < PUZZLES; at += 1) {
    const puzzle = daily[Math.floor((at * daily.length) / PUZZLES)];
    const cage = puzzle.cages[at % puzzle.cages.length];
    await player.press("Play");
    await player.paste(JSON.stringify(puzzle));
    await page.getByText(puzzle.id, { exact: true }).waitFor();
    await player.cell(cage.cells[0]).click();
    hints.push(await time(page, "h", "#controls", "Where to look?"));

    await player.press("Set");
    await page.getByText("Grade:").waitFor();
    await player.cell(cage.cells[0]).click();
    // Another sum, and then no cage.
    for (const key of [cage.sum === 9 ? "8" : "9", "Delete"])
      verdicts.push(await time(page, key, ".verdict.unique, .verdict.several, .verdict.none"));
  }
  console.log(`hints: ${summary(hints)}; the first ${hints[0].toFixed(0)} ms`);
  console.log(`verdicts: ${summary(verdicts)}`);
}

await onSlowedPage(door, Number(slowdown), measure);
