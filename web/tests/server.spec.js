// Requests that fail or come late, which only the page of `jaula serve` can be made to meet.

import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { KILLER, SMALL, SMALL_SOLUTION, linkTo, startServer, test } from "./support.js";

test.skip(({ host }) => host !== "server");

/** Has a route answer "busy" until the returned function is called. */
async function refuse(page, faults, route) {
  await page.route(`**/api/${route}`, (held) => held.fulfill({ status: 503, json: { error: "Busy." } }));
  return async () => {
    await page.unrouteAll({ behavior: "wait" });
    expect(faults.splice(0).filter((fault) => !fault.includes("503"))).toEqual([]);
  };
}

test("editing carries on through a stop and a restart of the server", async ({ page, hasTouch }) => {
  const [first, player] = [await startServer(), new Player(page, hasTouch)];
  await player.visit(first.url);
  await player.press("Enter");
  await player.paste(KILLER, "Monday");
  await expect(player.verdict).toHaveText("One solution");
  await player.select("r1c2");
  await first.stop();
  await player.type("27");
  await expect(player.panel).toContainText("Your work is saved");
  await expect(player.verdict).toHaveCount(0);
  await expect(page.locator("#board text.cage", { hasText: "27" })).toBeVisible();
  await expect(player.tally).toBeEmpty();
  await player.inspect("server-away");

  const second = await startServer(new URL(first.url).port);
  try {
    await expect(player.tally).toHaveText("406 of 405");
    await expect(player.verdict).toHaveText("No solution");
    await expect(page.locator("main")).not.toContainText("does not answer");
    await page.reload();
    await player.sees("r1c2", /cage of 27/);
    await player.press("Undo");
    await expect(player.verdict).toHaveText("One solution");
  } finally {
    await second.stop();
  }
});

test("a failed request leaves no old combinations, and its error goes after a success", async ({
  player,
  page,
  faults,
}) => {
  await player.paste(KILLER, "Monday");
  await player.select("r1c6");
  await expect(player.panel).toContainText("Cage of 6");
  const mend = await refuse(page, faults, "position");
  await player.select("r1c1");
  await expect(page.locator("main")).toContainText("Busy.");
  await expect(player.panel).not.toContainText("Cage of 6");
  await mend();
  await player.select("r1c2");
  await expect(player.panel).toContainText("Cage of 26");
  await expect(page.locator("main")).not.toContainText("Busy.");
});

test("a failed request leaves no old “Solved”", async ({ player, page, faults }) => {
  await player.paste(SMALL, "Small");
  for (const [at, digit] of [...SMALL_SOLUTION].entries())
    await player.write(`r${(at >> 2) + 1}c${(at % 4) + 1}`, digit);
  await expect(player.verdict).toHaveText(/Solved/);
  const mend = await refuse(page, faults, "position");
  await player.erase();
  await expect(page.locator("main")).toContainText("Busy.");
  await expect(player.verdict).toHaveCount(0);
  await mend();
});

test("the cages stay when their layout fails", async ({ player, page, faults }) => {
  await player.press("Enter");
  await player.paste(KILLER, "Monday");
  await expect(player.verdict).toHaveText("One solution");
  const sums = await page.locator("#board text.cage").count();
  const mend = await refuse(page, faults, "board");
  await player.write("r1c6", "7");
  await expect(page.locator("main")).toContainText("Busy.");
  await expect(page.locator("#board text.cage")).toHaveCount(sums);
  await mend();
  await player.press("Try again");
  await expect(player.tally).toHaveText("406 of 405");
  await expect(page.locator("main")).not.toContainText("Busy.");
});

test("a newer edit cancels the older, whose answer is never shown", async ({ player, page }) => {
  await player.press("Set");
  await player.paste(KILLER, "Monday");
  await expect(player.panel).toContainText("Grade:");
  const held = new Promise((hold) => page.route("**/api/solve", hold, { times: 1 }));
  await player.write("r1c4", "9");
  const older = await held;
  await expect(player.verdict).toHaveText("Working…");
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => request === older.request()),
    player.press("Undo"),
  ]);
  await older.fulfill({ json: { solutions: [], complete: true } });
  await expect(player.panel).toContainText("Grade:");
  await expect(player.verdict).toHaveText("One solution");
});

test("a link whose reading fails can be tried again", async ({ page, url, faults, hasTouch }) => {
  const [player, mend] = [new Player(page, hasTouch), await refuse(page, faults, "read")];
  await page.goto(linkTo(url, { puzzle: { id: "Monday", size: 4, givens: "1".padEnd(16, ".") } }));
  await expect(player.notice).toContainText("Busy.");
  await mend();
  await player.press("Try again");
  await expect(player.name).toHaveText("Monday");
  await expect(player.notice).toBeEmpty();
});
