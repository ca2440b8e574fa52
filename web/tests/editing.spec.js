// Entering and setting: no work is cut up, and no advice misleads.

import { expect } from "@playwright/test";
import { CAGES, KILLER, test } from "./support.js";

const cageAt = (cell) => CAGES.find(({ cells }) => cells.includes(cell));

async function emptyGrid(player) {
  await player.press("Enter");
  await player.newGrid(9);
}

test("Enter starts a new puzzle, and leaves the one being played", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r1c1", "6");
  await player.press("Enter");
  await player.select("r1c1", "r1c2");
  await player.type("9");
  await player.sees("r1c1", /cage of 9 on r1c1 r1c2$/);
  await page.reload();
  await player.sees("r1c1", /cage of 9 on r1c1 r1c2$/);
  const monday = (await player.saved()).find(({ puzzle }) => puzzle.id === "Monday");
  expect(monday.puzzle.cages).toHaveLength(CAGES.length);
  await player.press("Play", "Back to “Monday”");
  await player.sees("r1c1", /: 6; cage of 12/);
  await player.press("Enter", "Play");
  await player.sees("r1c1", /: 6; cage of 12/);
});

test("editing a played puzzle makes a copy, and a player cannot undo a clue", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r1c1", "6");
  await player.press("Set");
  await player.write("r1c2", "27");
  await expect(player.name).toHaveText("Monday (copy)");
  await player.sees("r1c2", /cage of 27/);
  await player.press("Play");
  await expect(player.button("Undo")).toBeDisabled();
  await page.reload();
  await player.press("Puzzles");
  await player.hit(page.getByRole("button", { name: /^Monday (?!\(copy)/ }));
  await player.sees("r1c2", /cage of 26/);
  await player.sees("r1c1", /: 6;/);
  await player.press("Enter", "Edit a copy of “Monday”");
  await player.write("r1c2", "25");
  await expect(player.notice).toContainText("You are editing a copy");
  expect(await player.saved()).toHaveLength(4);
});

test("Backspace edits a sum, and never takes the cage", async ({ player }) => {
  await emptyGrid(player);
  await player.select("r1c1", "r1c2", "r1c3");
  await player.type("12");
  await player.select("r1c2");
  await player.erase();
  await player.type("5");
  await player.sees("r1c2", /cage of 15 on r1c1 r1c2 r1c3$/);
  for (let times = 0; times < 3; times += 1) await player.erase();
  await player.sees("r1c2", /cage of \? on r1c1 r1c2 r1c3$/);
  await player.type("21");
  await player.sees("r1c2", /cage of 21 on r1c1 r1c2 r1c3$/);
  await player.press("Remove");
  await player.sees("r1c1", /empty$/);
});

test("a digit after a wait, or after one too high for tens, starts a new sum", async ({ player, page }) => {
  await emptyGrid(player);
  await player.select("r1c1", "r1c2");
  await player.type("4");
  await page.waitForTimeout(2200);
  await player.type("5");
  await player.sees("r1c1", /cage of 5 on/);
  await player.type("9");
  await player.sees("r1c1", /cage of 9 on/);
});

test("one cell can be cut out as its own cage", async ({ player }) => {
  await emptyGrid(player);
  await player.select("r1c1", "r1c2", "r1c3");
  await player.type("12");
  await player.select("r1c3");
  await player.press("Cut out");
  await player.type("7");
  await player.sees("r1c3", /cage of 7 on r1c3$/);
  await player.sees("r1c1", /cage of 12 on r1c1 r1c2$/);
});

test("every suspect is marked, as alternatives", async ({ player, page }) => {
  await player.paste(KILLER.replace("7: r1c8", "6: r1c8"), "Monday");
  await expect(player.verdict).toHaveText("No solution");
  const suspects = [...cageAt("r1c6").cells, ...cageAt("r1c8").cells];
  await expect(page.locator("#board rect.fault")).toHaveCount(suspects.length);
  await expect(player.panel).toContainText(/2 mends are alternatives.*with the print/);
  await player.inspect("suspects");
  await player.hit(page.getByRole("listitem").filter({ hasText: "r1c8 as 7" }).getByRole("button"));
  await player.sees("r1c8", /cage of 7/);
  await player.sees("r1c6", /cage of 6/);
});

test("Enter invents no givens, but offers the windows that would settle a grid", async ({
  player,
  server,
}) => {
  await emptyGrid(player);
  await player.press(/^Given/);
  await player.write("r1c1", "5");
  await expect(player.verdict).toHaveText("Several solutions");
  await expect(player.button("Mend")).toHaveCount(0);
  await expect(player.panel).toContainText("80 cells are in doubt.");

  const { givens } = await server.ask("generate", { kind: "hyper", seed: 1 });
  await player.paste(givens);
  await expect(player.panel).toContainText("if it is one, add the windows.");
  await player.press("Mend");
  await expect(player.verdict).toHaveText("One solution");
  await player.sees("r2c2", /in a window/);
});

test("bare cells are named, although the puzzle has one solution", async ({ player }) => {
  await player.press("Enter");
  await player.paste(
    JSON.stringify({ cages: CAGES.slice(1).map(({ sum, cells }) => ({ sum: +sum, cells })) }),
  );
  await expect(player.panel).toContainText("no cage has r1c1, r2c1, r2c2");
  await expect(player.button("Play it")).toHaveCount(0);
  await player.press("Play it anyway");
  await expect(player.button("Hint")).toBeVisible();
});

test("a fast drag or the edge leaves a cage whole", async ({ player, page }) => {
  await emptyGrid(player);
  await player.dragThrough([...(await player.walk(["r1c1"])), ...(await player.walk(["r1c4"]))]);
  await player.type("20");
  await player.sees("r1c1", /cage of 20 on r1c1 r1c2 r1c3 r1c4$/);
  await player.select("r3c8");
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "9"]) await page.keyboard.press(key);
  await player.sees("r3c8", /cage of 9 on r3c8 r3c9$/);
});

test("a cage in pieces gets a remark", async ({ player }) => {
  await emptyGrid(player);
  await player.select("r1c1", "r1c2", "r1c3");
  await player.type("12");
  await player.select("r1c2", "r2c2");
  await player.type("9");
  await expect(player.panel).toContainText("The cage at r1c1 is in pieces");
  await player.press("Set");
  await expect(player.panel).toContainText("The cage at r1c1 is in pieces");
  await player.press("Undo");
  await expect(player.panel).not.toContainText("in pieces");
});

test("an edit that makes no puzzle is taken back, and its notice goes with the next", async ({
  player,
  page,
}) => {
  await player.press("Enter");
  await player.paste(KILLER, "Monday");
  await expect(player.verdict).toHaveText("One solution");
  await player.select("r1c1");
  await page.keyboard.press("Control+a");
  await player.type("5");
  await expect(player.notice).toContainText("81 cells");
  await expect(player.notice).not.toContainText("line 1");
  await player.sees("r1c1", /cage of 12/);
  await player.write("r1c1", "7");
  await expect(player.notice).toBeEmpty();
});

test("a name outlasts a mend and its undoing", async ({ player, page }) => {
  await player.paste(KILLER.replace("26:", "27:"), "Monday");
  await player.press("Mend", "Grid…");
  await page.getByLabel("Name").fill("Tuesday");
  await player.press("Close", "Undo");
  await expect(player.verdict).toHaveText("No solution");
  await expect(player.name).toHaveText("Tuesday");
  await player.press("Mend", "Play it");
  await expect(player.name).toHaveText("Tuesday");
});

test("a mended puzzle that is already here opens with its work", async ({ player }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r1c1", "6");
  await player.paste(KILLER.replace("26:", "27:"), "Again");
  await player.press("Mend", "Play it");
  await player.sees("r1c1", /: 6;/);
  await expect(player.notice).toContainText("You already have this puzzle, as “Monday”");
  expect(await player.saved()).toHaveLength(2);
});

test("Enter offers to go on with a draft", async ({ player }) => {
  await player.press("Enter");
  await player.write("r1c1", "5");
  await player.press("Play");
  await player.paste(KILLER, "Monday");
  await player.press("Enter", "Go on with “Killer draft”");
  await player.sees("r1c1", /cage of 5/);
});
