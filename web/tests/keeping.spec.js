// Nothing is lost: across restarts, browser tabs and versions.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { KILLER, SMALL, linkTo, test } from "./support.js";

test("a puzzle that cannot be drawn can still be edited", async ({ player, page }) => {
  await player.press("Enter");
  await player.paste([2, 3, 4, 5, 6].map((column) => `?: r1c1 r1c${column}`).join("\n"), "Deep");
  await expect(player.panel).toContainText("The cage at r1c1 cannot be drawn");
  await player.cell("r1c6").click();
  await page.keyboard.press("Delete");
  await expect(player.panel).toContainText("Cells without a cage: 76");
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

  await other.paste(SMALL, "Tuesday");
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
    await page.goto(linkTo(url, { puzzle: { size: 4 }, ...part }));
    await expect(player.cell("r1c1")).toHaveAccessibleName(expected);
  }
});

// These files stand for what users have saved. They may be added to, and never changed.
test("saved work and links of version 1 open whole", async ({ player, page, url }) => {
  const { storage, link } = JSON.parse(readFileSync(new URL("saved/version-1.json", import.meta.url)));
  const isWhole = async () => {
    await expect(player.name).toHaveText("Pequeño");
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
  await expect(player.notice).toContainText("newer version");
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
  await expect(other.notice).toContainText("Puzzles added: 2. Already here: 0.");
  await other.page.getByRole("button", { name: /^Monday/ }).click();
  await expect(other.cell("r1c1")).toHaveAccessibleName(/: 6;/);
  await other.cell("r1c1").click();
  await other.page.keyboard.press("7");
  await importFile(other, file);
  await expect(other.notice).toContainText("Puzzles added: 1. Already here: 1.");
  await expect(other.page.getByRole("button", { name: /^Monday/ })).toHaveCount(2);
  await other.press("Play");
  await other.sees("r1c1", /: 7;/);
  await other.page.close();
});

test("a library file of version 1 opens whole, and a damaged one says so", async ({ player, page }) => {
  const text = readFileSync(new URL("saved/library-1.json", import.meta.url), "utf8");
  const library = JSON.parse(text);
  const damaged = [
    null,
    { entries: "1" },
    { grade: "odd" },
    { ruled_out: { r1c1: 3 } },
    { puzzle: { size: 4, cages: 3 } },
  ];
  const work = damaged.map((change) => change && { ...library.work[0], ...change });
  for (const [file, expected] of [
    [text.slice(0, 200), "damaged or cut short"],
    [JSON.stringify({ ...library, version: 2 }), "newer version"],
    [JSON.stringify({ ...library, work }), "added: 0. Already here: 0. Damaged, and left out: 5."],
    [`\ufeff${text.replaceAll("\n", "\r\n")}`, "Puzzles added: 1."],
  ]) {
    await importFile(player, file);
    await expect(player.notice).toContainText(expected);
  }
  await page.getByRole("button", { name: /^Pequeño/ }).click();
  await expect(player.cell("r1c1")).toHaveAccessibleName(/: 1; cage of 3/);
  await expect(player.cell("r1c2")).toHaveAccessibleName(/marks 2 3 4/);
});

test("colours, struck marks and time are in a library file and come back", async ({ player, page }) => {
  const text = readFileSync(new URL("saved/library-1-colours.json", import.meta.url), "utf8");
  await importFile(player, text);
  await page.getByRole("button", { name: /^Colores/ }).click();
  await player.setting("Automatic candidates", true);
  await player.sees("r1c1", /marks 1 4; cage of 5.*colour 2 3$/);
  await player.sees("r1c2", /marks 4;/);
  await expect(page.getByRole("timer")).toHaveText(/^1:0\d:\d\d$/);
  await player.press("Puzzles");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export all")]);
  const [{ colours, struck, ruled_out, restarted }] = JSON.parse(text).work;
  const [again] = JSON.parse(readFileSync(await download.path())).work;
  expect(again).toMatchObject({ colours, struck, ruled_out, restarted });
  expect(again.seconds).toBeGreaterThanOrEqual(3700);
});

test("when storage is full the history makes way, and then the page says so", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r1c1", "6");
  const allow = (isAllowed) => page.evaluate(`globalThis.isAllowed = ${isAllowed}; undefined`);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes(".work.") && !globalThis.isAllowed()) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await allow(() => !Object.keys(localStorage).some((key) => key.includes(".history.")));
  await player.write("r1c2", "9");
  expect((await player.saved()).map(({ entries }) => entries.slice(0, 3))).toContain("69.");
  await allow(() => false);
  await player.write("r1c3", "8");
  await expect(player.notice).toContainText("would not save");
  await allow(() => true);
  await player.write("r1c4", "3");
  await expect(player.notice).toBeEmpty();
});
