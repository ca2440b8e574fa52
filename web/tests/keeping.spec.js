// Nothing is lost: across restarts, browser tabs and versions.

import { readFileSync } from "node:fs";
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

test("a puzzle that cannot be drawn can still be edited", async ({ player, page, faults }) => {
  await player.press("Enter");
  await player.paste([2, 3, 4, 5, 6].map((column) => `?: r1c1 r1c${column}`).join("\n"), "Deep");
  await expect(page.getByRole("alert")).toContainText("r1c1");
  await expect(player.panel).not.toContainText("Working…");
  await player.cell("r1c6").click();
  await page.keyboard.press("Delete");
  await expect(page.locator("#tally")).toContainText("Cells without a cage: 76");
  expect(faults.splice(0).filter((fault) => !fault.includes("422"))).toEqual([]);
});

test("two browser tabs never take back each other's work", async ({ player, page, context, server }) => {
  const write = async (writer, cell, digit) => {
    await writer.cell(cell).click();
    await writer.page.keyboard.press(digit);
  };
  const holds = (reader, cell, digit) =>
    expect(reader.cell(cell)).toHaveAccessibleName(new RegExp(`: ${digit}[,;]`));
  await player.paste(KILLER, "Monday");
  const other = new Player(await context.newPage());
  await other.page.goto(server.url);
  await write(player, "r1c1", "6");
  await holds(other, "r1c1", 6);
  for (const cell of ["r5c5", "r9c9"]) {
    await write(other, cell, "1");
    await holds(player, cell, 1);
  }
  await player.press("Undo");
  await holds(other, "r9c9", "empty");
  await holds(other, "r5c5", 1);

  await other.paste(KILLER, "Tuesday");
  await other.press("Puzzles");
  await write(player, "r2c7", "8");
  await page.close();
  await other.page.getByRole("button", { name: /^Monday/ }).click();
  await holds(other, "r2c7", 8);
});

test("a link may hold any part of the progress", async ({ player, page, server }) => {
  for (const [part, expected] of [
    [{ entries: "3".padEnd(16, ".") }, /: 3$/],
    [{ centre: ["12", ...Array(15).fill("")] }, /marks 1 2$/],
  ]) {
    const payload = Buffer.from(JSON.stringify({ puzzle: { size: 4 }, ...part })).toString("base64url");
    await page.goto(`${server.url}#v1.${payload}`);
    await expect(player.cell("r1c1")).toHaveAccessibleName(expected);
  }
});

// These files stand for what users have saved. They may be added to, and never changed.
test("saved work and links of version 1 open whole", async ({ player, page, server }) => {
  const { storage, link } = JSON.parse(readFileSync(new URL("saved/version-1.json", import.meta.url)));
  const isWhole = async () => {
    await expect(page.locator("#caption")).toHaveText("Pequeño");
    await expect(player.cell("r1c1")).toHaveAccessibleName(/: 1; cage of 3/);
    await expect(player.cell("r1c2")).toHaveAccessibleName(/marks 2 3 4/);
    await expect(player.cell("r4c4")).toHaveAccessibleName(/given 2/);
  };
  await page.goto(server.url + link);
  await isWhole();

  await page.evaluate((storage) => {
    localStorage.clear();
    history.replaceState(null, "");
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, JSON.stringify(value));
  }, storage);
  await page.reload();
  await isWhole();

  await page.goto(server.url + link.replace("#v1", "#v99"));
  await expect(page.getByRole("alert")).toContainText("newer version");
});
