// What only the page of `jaula serve` does.

import { expect } from "@playwright/test";
import { KILLER, Player, startServer, test } from "./support.js";

test("the page carries on after a restart of the server, and so does its work", async ({ page }) => {
  const [first, player] = [await startServer(), new Player(page)];
  await page.goto(first.url);
  await expect(player.cell("r1c1")).toHaveAccessibleName(/cage/);
  await player.paste(KILLER, "Monday");
  await player.press("Enter");
  await expect(player.verdict).toHaveText("One solution");
  await player.cell("r1c2").click();
  await first.stop();
  await page.keyboard.type("27");
  await expect(page.getByRole("alert")).toContainText("Your work is saved");
  await expect(page.locator("#board text.cage")).toHaveCount(0);
  await expect(page.locator("#tally")).toBeHidden();

  const second = await startServer(new URL(first.url).port);
  try {
    await expect(page.locator("#tally")).toContainText("406 of 405");
    await expect(player.verdict).toHaveText("No solution");
    await expect(page.getByRole("alert")).toBeEmpty();
    await page.reload();
    await expect(player.cell("r1c2")).toHaveAccessibleName(/cage of 27/);
  } finally {
    await second.stop();
  }
});

test("a newer edit cancels the older, whose answer is never shown", async ({ player, page }) => {
  await player.press("Set");
  await player.paste(KILLER, "Monday");
  await expect(player.panel).toContainText("Grade:");
  const held = new Promise((hold) => page.route("**/api/solve", hold, { times: 1 }));
  await player.cell("r1c4").click();
  await page.keyboard.press("9");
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
