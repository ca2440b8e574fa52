// The booklet that the page prints.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { KILLER, SMALL, test } from "./support.js";

/** Returns the file's name, and its text as Poppler reads it. */
async function makePdf(player) {
  const waiting = player.page.waitForEvent("download", { timeout: 60_000 });
  const [download] = await Promise.all([waiting, player.press("Make the PDF")]);
  const text = execFileSync("pdftotext", [await download.path(), "-"], { encoding: "utf8" });
  return [download.suggestedFilename(), text];
}

test("a booklet of new puzzles has its title, grades, hints and answers", async ({ player, page }) => {
  await player.press("Puzzles");
  await player.press("Make a booklet…");
  await page.getByLabel("Title").fill("Año <b>nuevo</b>");
  await page.getByLabel("How many").selectOption("6");
  await page.getByLabel("Large print").check();
  await expect(page.getByLabel("Paper")).toHaveValue("a4");
  const [name, text] = await makePdf(player);
  expect(name).toBe("Año-b-nuevo-b-.pdf");
  for (const words of ["Año <b>nuevo</b>", "How to play", "Puzzles 5 to 6", "Opening", "Solutions"]) {
    expect(text).toContain(words);
  }
  await expect(page.getByRole("dialog")).toContainText("is in your downloads");
  await player.inspect("booklet");
});

test("a booklet takes the ticked puzzles", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.paste(SMALL, "Small");
  await player.press("Puzzles");
  await page.getByRole("checkbox", { name: /Monday/ }).check();
  await player.press("Make a booklet…");
  await page.getByLabel("Answers").uncheck();
  const [, text] = await makePdf(player);
  expect(text).toContain("Monday");
  expect(text).not.toMatch(/Small|Solutions/);
});
