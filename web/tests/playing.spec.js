// What players expect.

import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { hostSite } from "./static-host.js";
import { CAGES, KILLER, SMALL, SMALL_SOLUTION, linkTo, test } from "./support.js";

test("the timer pauses, hides, outlasts a reload, and stops at the end", async ({ page, url, hasTouch }) => {
  const [player, timer] = [new Player(page, hasTouch), page.getByRole("timer")];
  const seconds = async () =>
    (await timer.textContent()).split(":").reduce((all, part) => 60 * all + Number(part), 0);
  /** How far the timer gets in a minute. */
  const gain = async (between = async () => {}) => {
    const before = await seconds();
    await page.clock.runFor(60_000);
    await between();
    return (await seconds()) - before;
  };
  await page.clock.install();
  await player.visit(url);
  await player.paste(SMALL, "Small");
  expect(await gain(() => page.reload())).toBeGreaterThanOrEqual(59);

  await player.press(/^Pause/);
  await page.reload();
  await expect(player.button("Resume")).toBeVisible();
  await expect(page.getByRole("grid")).toBeHidden();
  await page.keyboard.press("2");
  expect(await gain()).toBe(0);
  await player.inspect("paused");
  await player.press("Resume");
  await player.sees("r1c2", /empty/);
  await player.setting("Show the timer", false);
  await expect(timer).toBeHidden();
  await player.setting("Show the timer", true);

  for (const [at, digit] of [...SMALL_SOLUTION].entries())
    await player.write(`r${(at >> 2) + 1}c${(at % 4) + 1}`, digit);
  await expect(player.verdict).toHaveText(/^Solved in 1:\d\d/);
  expect(await gain()).toBe(0);
  await player.press("Restart");
  await player.sees("r1c2", /empty/);
  await expect(timer).toHaveText(/^0:/);
  await player.press("Undo that");
  await expect(player.verdict).toHaveText(/^Solved in 1:\d\d/);
});

test("undo and redo outlast a reload", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r1c1", "6");
  await player.write("r1c2", "9");
  await player.press("Undo");
  await page.reload();
  await player.press("Redo");
  await player.sees("r1c2", /: 9;/);
  await page.reload();
  await player.press("Undo", "Undo");
  await player.sees("r1c1", /empty/);
});

test("cells take colours, cages tints, and equal digits stand out", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r1c1", "6");
  await player.write("r4c9", "6");
  await expect(page.locator("#board rect.equal")).toHaveCount(2);
  await player.press("Colour");
  await player.type("34");
  await player.sees("r4c9", /: 6;.*colour 3 4$/);
  await expect(page.locator("#board rect.colour-3")).toHaveCount(1);
  await player.erase();
  await player.sees("r4c9", /: 6;[^;]*$/);

  await player.setting("Tint the cages", true);
  const tints = await page
    .locator("#board rect[class^=cage-]")
    .evaluateAll((rects) =>
      rects.map((rect) => [
        `r${rect.y.baseVal.value / 100 + 1}c${rect.x.baseVal.value / 100 + 1}`,
        rect.classList[0],
      ]),
    );
  expect(tints).toHaveLength(81);
  const cageOf = (cell) => CAGES.find(({ cells }) => cells.includes(cell));
  for (const [cell, tint] of tints) {
    const touching = tints.filter(
      ([other]) => Math.abs(other[1] - cell[1]) + Math.abs(other[3] - cell[3]) === 1,
    );
    expect(touching.every(([other, own]) => (own === tint) === (cageOf(other) === cageOf(cell)))).toBe(true);
  }
});

test("a placed digit tidies the marks that see it", async ({ player }) => {
  await player.paste(KILLER, "Monday");
  await player.press("Centre");
  // In the digit's row, in its cage alone, and out of its sight.
  for (const cell of ["r3c9", "r4c2", "r5c5"]) await player.write(cell, "34");
  await player.press("Corner");
  await player.write("r9c1", "3");
  await player.press("Digit");
  await player.write("r3c1", "3");
  for (const cell of ["r3c9", "r4c2"]) await player.sees(cell, /marks 4;/);
  await player.sees("r9c1", /empty;/);
  await player.sees("r5c5", /marks 3 4;/);
  await player.press("Undo");
  await player.sees("r4c2", /marks 3 4;/);
  await player.setting("Tidy marks", false);
  await player.write("r3c1", "3");
  await player.sees("r3c1", /: 3;/);
  await player.sees("r4c2", /marks 3 4;/);
});

test("automatic candidates and combinations can be struck out", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.setting("Automatic candidates", true);
  await player.press("Centre");
  await player.write("r1c6", "4");
  await player.sees("r1c6", /marks 1 2 5;/);
  await player.press("Strike out 15");
  await player.sees("r1c7", /marks 2 4;/);
  await page.reload();
  await player.sees("r1c6", /marks 2;/);
  await player.select("r1c7");
  await expect(player.button("Strike out 15")).toHaveAttribute("aria-pressed", "true");
  await player.press("Strike out 15", "Centre");
  await player.write("r1c6", "4");
  await player.sees("r1c6", /marks 1 2 4 5;/);
});

test("a held finger or Shift adds a cell, and help speaks of the one at hand", async ({
  player,
  hasTouch,
}) => {
  await player.select("r1c1");
  if (hasTouch) await player.dragThrough(await player.walk(["r5c5"]), 900);
  else await player.cell("r5c5").click({ modifiers: ["Shift"] });
  await expect(player.page.getByRole("gridcell", { selected: true })).toHaveCount(2);
  for (const tab of ["Play", "Enter"]) {
    await player.press(tab);
    await expect(player.panel).toContainText(hasTouch ? "touch and hold" : "Shift");
    await expect(player.panel).not.toContainText(hasTouch ? "Shift" : "touch");
  }
});

test("the killer of the day is the same for everyone, and another each day and grade", async ({
  browser,
  server,
}) => {
  const site = await hostSite();
  async function daily(url, timezoneId, time, grade) {
    const player = new Player(await browser.newPage({ timezoneId, locale: "en-GB" }));
    await player.page.clock.setFixedTime(time);
    await player.visit(url);
    await player.press("New", grade);
    await expect(player.name).toContainText("Daily");
    await player.write("r1c1", "5");
    await player.press("Puzzles", grade);
    await player.sees("r1c1", /: 5[;,]/);
    const own = (await player.saved()).filter((work) => work.daily);
    await player.page.close();
    expect(own.map((work) => work.grade)).toEqual([grade.toLowerCase()]);
    return own[0].puzzle;
  }
  const first = await daily(server.url, "Europe/Madrid", "2027-03-01T08:00+01:00", "Medium");
  expect(await daily(site.url, "Asia/Tokyo", "2027-03-01T00:30+09:00", "Medium")).toEqual(first);
  expect(await daily(server.url, "Europe/Madrid", "2027-03-02T08:00+01:00", "Medium")).not.toEqual(first);
  expect(await daily(server.url, "Europe/Madrid", "2027-03-01T08:00+01:00", "Easy")).not.toEqual(first);
  await site.stop();
});

test("the library shows grades and true progress, and undoes deleting several", async ({
  player,
  page,
  url,
  server,
}) => {
  const [small] = (await server.ask("read", { puzzle: SMALL })).puzzles;
  const full = (id, entries) => linkTo(url, { puzzle: { ...small, id }, entries });
  await player.paste(full("Right", SMALL_SOLUTION));
  await expect(player.name).toHaveText("Right");
  await player.paste(full("Wrong", SMALL_SOLUTION.replace(/12$/, "21")));
  await expect(player.name).toHaveText("Wrong");
  await expect(player.panel).toContainText("The grid is full, but something in it is wrong.");
  const hyper = await server.ask("generate", { kind: "hyper", grade: "hard", seed: 1 });
  await player.transfer("drop", "", [
    ["a.txt", `id: Monday\n${KILLER}`],
    ["b.json", JSON.stringify({ ...hyper, id: "Windows" })],
  ]);
  await expect(player.name).toHaveText("Monday");
  await player.write("r1c1", "6");
  await player.press("Dismiss", "Puzzles");
  const item = (name) => page.getByRole("listitem").filter({ hasText: name });
  await expect(item("Monday")).toContainText(/Open now.*Medium · 1 of 81 filled/);
  await expect(item("Windows")).toContainText("Hard · Not started");
  await expect(item("Right")).toContainText("Solved");
  await expect(item("Wrong")).toContainText("Full, with mistakes");
  await expect(page.locator("li .thumbnail")).toHaveCount(5);
  await expect(page.locator("li [aria-current]")).toHaveCount(1);

  for (const name of ["Monday", "Wrong"]) await player.hit(item(name).getByRole("checkbox"));
  await player.inspect("library-ticked");
  await player.press("Delete 2");
  await expect(page.getByRole("listitem")).toHaveCount(3);
  expect(await player.saved()).toHaveLength(3);
  await player.press("Undo that");
  await expect(page.getByRole("listitem")).toHaveCount(5);
  await player.press("Play");
  await player.sees("r1c1", /: 6;/);

  await player.press("Puzzles");
  await page.getByLabel("Select all").check();
  await player.press("Delete 5");
  expect(await player.saved()).toEqual([]);
});

test("one undo brings back several deletions, and overwrites no newer work", async ({
  player,
  page,
  context,
  url,
}) => {
  await player.paste(SMALL, "Small");
  await player.press("Corner");
  await player.write("r4c4", "2");
  await player.paste(KILLER, "Monday");
  const other = new Player(await context.newPage());
  await other.visit(url);
  await player.press("Puzzles");
  await expect(page.getByRole("listitem").filter({ hasText: "Small" })).toContainText("Only marks");
  for (const name of ["Small", "Monday"]) {
    await page.getByLabel(`Select ${name}`).check();
    await player.press("Delete 1");
  }
  await other.write("r1c1", "6");
  await expect.poll(() => player.saved()).toHaveLength(2);
  await player.press("Undo that", "Play");
  expect(await player.saved()).toHaveLength(3);
  await player.sees("r1c1", /: 6;/);
});

test("a press on the name changes it", async ({ player, page }) => {
  await player.hit(player.name);
  await page.getByRole("textbox").pressSequentially("Lunes 1\n");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await expect(player.name).toHaveText("Lunes 1");
  expect((await player.saved()).map(({ entries }) => /\d/.test(entries))).toEqual([false]);
});
