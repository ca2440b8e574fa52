// Nothing is lost: across restarts, browser tabs and versions.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { KILLER, Player, test } from "./support.js";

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

test("two browser tabs never take back each other's work", async ({ player, page, context, url }) => {
  const write = async (writer, cell, digit) => {
    await writer.cell(cell).click();
    await writer.page.keyboard.press(digit);
  };
  const holds = (reader, cell, digit) =>
    expect(reader.cell(cell)).toHaveAccessibleName(new RegExp(`: ${digit}[,;]`));
  await player.paste(KILLER, "Monday");
  const other = new Player(await context.newPage());
  await other.page.goto(url);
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

test("a link may hold any part of the progress", async ({ player, page, url }) => {
  for (const [part, expected] of [
    [{ entries: "3".padEnd(16, ".") }, /: 3$/],
    [{ centre: ["12", ...Array(15).fill("")] }, /marks 1 2$/],
  ]) {
    const payload = Buffer.from(JSON.stringify({ puzzle: { size: 4 }, ...part })).toString("base64url");
    await page.goto(`${url}#v1.${payload}`);
    await expect(player.cell("r1c1")).toHaveAccessibleName(expected);
  }
});

// These files stand for what users have saved. They may be added to, and never changed.
test("saved work and links of version 1 open whole", async ({ player, page, url }) => {
  const { storage, link } = JSON.parse(readFileSync(new URL("saved/version-1.json", import.meta.url)));
  const isWhole = async () => {
    await expect(page.locator("#caption")).toHaveText("Pequeño");
    await expect(player.cell("r1c1")).toHaveAccessibleName(/: 1; cage of 3/);
    await expect(player.cell("r1c2")).toHaveAccessibleName(/marks 2 3 4/);
    await expect(player.cell("r4c4")).toHaveAccessibleName(/given 2/);
  };
  await page.goto(url + link);
  await isWhole();

  await page.evaluate((storage) => {
    localStorage.clear();
    history.replaceState(null, "");
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, JSON.stringify(value));
  }, storage);
  await page.reload();
  await isWhole();

  await page.goto(url + link.replace("#v1", "#v99"));
  await expect(page.getByRole("alert")).toContainText("newer version");
});

const importFile = async (player, text) => {
  await player.press("Puzzles");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Import")]);
  await chooser.setFiles({ name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
};

test("the library moves to another address, and overwrites nothing", async ({
  player,
  page,
  browser,
  server,
}) => {
  await page.evaluate(() => (navigator.storage.persist = async () => (globalThis.wasAsked = true)));
  await player.paste(KILLER, "Monday €");
  await player.cell("r1c1").click();
  await page.keyboard.press("6");
  expect(await page.evaluate(() => globalThis.wasAsked)).toBe(true);
  await player.press("Puzzles");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export all")]);
  const file = readFileSync(await download.path());
  expect(String(file)).toContain("Monday \\u20ac");

  const other = new Player(await browser.newPage());
  await other.page.goto(server.url);
  await expect(other.cell("r1c1")).toHaveAccessibleName(/cage/);
  await importFile(other, file);
  await expect(other.page.getByRole("alert")).toContainText("Puzzles added: 2. Already here: 0.");
  await other.page.getByRole("button", { name: /^Monday/ }).click();
  await expect(other.cell("r1c1")).toHaveAccessibleName(/: 6;/);
  await other.cell("r1c1").click();
  await other.page.keyboard.press("7");
  await importFile(other, file);
  await expect(other.page.getByRole("alert")).toContainText("Puzzles added: 1. Already here: 1.");
  await expect(other.page.getByRole("button", { name: /^Monday/ })).toHaveCount(2);
  await expect(other.cell("r1c1")).toHaveAccessibleName(/: 7;/);
  await other.page.close();
});

test("a library file of version 1 opens whole, and a damaged one says so", async ({
  player,
  page,
  faults,
}) => {
  const text = readFileSync(new URL("saved/library-1.json", import.meta.url), "utf8");
  const library = JSON.parse(text);
  const damaged = [null, { entries: "1" }, { grade: "odd" }, { puzzle: { size: 4, cages: 3 } }];
  const work = damaged.map((change) => change && { ...library.work[0], ...change });
  for (const [file, expected] of [
    [text.slice(0, 200), "damaged or cut short"],
    [JSON.stringify({ ...library, version: 2 }), "newer version"],
    [JSON.stringify({ ...library, work }), "added: 0. Already here: 0. Damaged, and left out: 4."],
    [`\ufeff${text.replaceAll("\n", "\r\n")}`, "Puzzles added: 1."],
  ]) {
    await importFile(player, file);
    await expect(page.getByRole("alert")).toContainText(expected);
  }
  await page.getByRole("button", { name: /^Pequeño/ }).click();
  await expect(player.cell("r1c1")).toHaveAccessibleName(/: 1; cage of 3/);
  await expect(player.cell("r1c2")).toHaveAccessibleName(/marks 2 3 4/);
  expect(faults.splice(0).filter((fault) => !fault.includes("422"))).toEqual([]);
});
