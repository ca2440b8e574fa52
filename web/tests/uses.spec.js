// The six uses, from end to end.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { CAGES, KILLER, test } from "./support.js";

test("enter a killer with a slip, mend it, and solve it", async ({ player, page, server }) => {
  await player.press("Enter");
  for (const [at, { sum, cells }] of CAGES.entries()) {
    await player.select(...cells);
    await player.type(at === 1 ? "27" : sum);
    if (at !== 1) continue;
    await expect(player.tally).toHaveText("39 of 405");
    await expect(player.panel).toContainText("Cells without a cage: 74");
    await player.inspect("entering");
  }
  await expect(player.panel).toContainText("The sums add up to 406, not 405. With the cage at r1c2 as 26");
  await expect(page.locator("#board rect.fault")).toHaveCount(CAGES[1].cells.length);
  await player.press("Mend");
  await expect(player.verdict).toHaveText("One solution");
  await player.press("Play it");

  const [solution] = (await server.ask("solve", { puzzle: KILLER })).solutions;
  await player.select("r1c1");
  for (const [at, digit] of [...solution].entries()) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (at % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await expect(player.verdict).toHaveText(/Solved/);
});

test("play", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.select("r1c6");
  await expect(player.panel).toContainText("Cage of 6:1524");
  await player.type("5");
  await player.sees("r1c6", /: 5; cage of 6/);
  await expect(player.panel.locator(".chip")).toHaveText(["15"]);

  await player.write("r1c1", "5");
  await player.sees("r1c6", /5, clashes/);
  await player.press("Undo");
  await player.sees("r1c1", /empty;/);
  await player.press("Redo");
  await player.setting("Mark clashes", false);
  await player.sees("r1c1", /: 5;/);
  await player.press("Erase", "Centre");
  await player.type("21");
  await player.press("Corner");
  await player.type("9");
  await player.sees("r1c1", /marks 1 2 9/);
  await player.setting("Automatic candidates", true);
  await player.sees("r1c7", /marks 1;/);
  await player.select("r1c4", "r1c5", "r1c6");
  await expect(player.panel).toContainText("These 3 cells add up to 15.");

  await player.chooseNew("hyper", "medium");
  await player.press("Start");
  await expect(page.locator("#caption")).toHaveText(/^HyperSudoku #\d{3}Medium$/);
  await player.sees("r2c2", /in a window/);
  await player.inspect("hyper");
  await player.chooseNew("4", "hard");
  await player.press("Start");
  await expect(page.locator("#caption")).toHaveText(/^Killer 4×4 #\d{3}Easy$/);
});

test("get a hint in stages", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r9c7", "1");
  await player.write("r1c1", "7");
  await player.press("Hint");
  await expect(player.panel).toContainText("This entry is wrong: r1c1");
  await expect(player.panel).not.toContainText("Where to look:");
  await player.press("Where to look?");
  await expect(player.panel).toContainText("Where to look:");
  await player.press("Which technique?");
  await expect(player.panel).toContainText("Technique:");
  await player.press("Show the reason");
  await expect(page.locator("#board text.placed")).toHaveCount(1);
  const [, name, digit] = /So (r\dc\d) = \S+ = (\d)/.exec(await player.panel.textContent());
  await expect(player.panel).toContainText("also takes out what is wrong in r1c1");
  await player.press("Write it in");
  await player.sees(name, new RegExp(`: ${digit};`));
  await player.sees("r1c1", /empty/);
  await player.press("Hint");
  await expect(player.panel).toContainText("There are no mistakes");
});

test("walk through both methods", async ({ player, page, server }) => {
  await player.paste(KILLER, "Monday");
  const { steps, moves } = await server.ask("explain", { puzzle: KILLER });
  await player.press("Solution");
  await expect(player.panel).toContainText(moves[0].text);
  const key = moves.findIndex((move) => move.key);
  await page.getByLabel("Step").fill(String(key + 1));
  await expect(player.panel).toContainText(`(key move)${key + 1} of ${moves.length + 1}${moves[key].text}`);
  await player.hit(page.getByText(/^Steps: /));
  for (const at of moves[key].steps) await expect(page.locator(".steps")).toContainText(steps[at].text);

  await player.chooseMethod("steps");
  await expect(player.panel).toContainText(steps[0].text);
  await player.press("Next", "Next", "Back");
  await expect(player.panel).toContainText(steps[1].text);
  await page
    .getByLabel("Step")
    .fill(String(steps.findIndex((step) => step.level > 1 && step.remove.length) + 1));
  await expect(page.locator("#board .removed").first()).toBeVisible();
  await page.getByLabel("Step").press("End");
  await expect(player.panel).toContainText("Solved.");
  await expect(page.getByRole("gridcell", { name: /empty/ })).toHaveCount(0);

  await player.chooseMethod("cleanup");
  await expect(player.panel).toContainText("Iteration 1");
  await player.press("Next");
  await expect(player.panel).toContainText(/Iteration 2.*Cages left/s);
  await player.inspect("cleanup");
});

test("set a puzzle", async ({ player, page }) => {
  await player.press("Set");
  await player.paste(KILLER, "Monday");
  await expect(player.verdict).toHaveText("One solution");
  await expect(player.panel).toContainText(/Grade: \w+/);
  await player.write("r1c4", "11");
  await expect(player.verdict).toHaveText("No solution");
  await expect(player.panel).not.toContainText("Grade:");
  await player.press("Undo");
  await expect(player.verdict).toHaveText("One solution");

  await player.paste("3: r1c1 r1c2\n24: r5c4 r5c5 r5c6", "Sketch");
  await player.press("Grid…");
  await page.getByLabel("Windows").check();
  await player.inspect("details");
  await player.press("Close");
  await expect(player.verdict).toHaveText("Several solutions");
  await player.sees("r5c5", /marks 7 8 9;/);
  await player.press("Given");
  await player.write("r1c1", "2");
  await player.sees("r1c2", /marks 1;/);
  await player.press("Next");
  await expect(player.panel).toContainText("Solution 1 of at least 50");
  const first = await page.locator("#board svg").textContent();
  await player.press("Next");
  await expect(player.panel).toContainText("Solution 2 of");
  expect(await page.locator("#board svg").textContent()).not.toBe(first);
});

test("keep and share", async ({ player, page, browser, server }) => {
  const name = '<script>alert("ñ")</script>';
  await player.paste(KILLER, name);
  await player.write("r2c2", "7");
  await page.reload();
  await player.sees("r2c2", /: 7;/);
  await player.paste("3: r1c12", "Another");
  await expect(player.tally).toHaveText("3 of 405");
  await player.press("Puzzles");
  await player.hit(page.getByRole("button", { name }));
  await player.sees("r2c2", /: 7;/);

  await player.press("Share");
  const exported = page.getByLabel("The puzzle in that format");
  await expect(exported).toHaveValue(/^https:\/\/sudokupad\.app\/fpuzzles/);
  const read = async (puzzle) => (await server.ask("read", { puzzle })).puzzles[0].cages;
  expect(await read(await exported.inputValue())).toEqual(await read(KILLER));
  for (const [kind, start] of [
    ["SVG", "<svg"],
    ["PNG", "\x89PNG"],
    ["PDF", "%PDF"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), player.press(kind)]);
    expect(readFileSync(await download.path(), "latin1").slice(0, 4)).toBe(start);
  }

  await page.getByLabel("With my digits").check();
  const friend = new Player(await browser.newPage());
  await friend.page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(friend.name).toHaveText(name);
  await friend.sees("r2c2", /: 7;/);
  await friend.page.close();
});
