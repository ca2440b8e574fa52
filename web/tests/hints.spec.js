import { expect } from "@playwright/test";
import { KILLER, test } from "./support.js";

const STAGES = ["Hint", "Where to look?", "Which technique?", "Show the reason"];
const HARD_HYPER = "..7.3281.3..8..27982.97.34.2..7.9.8178.31...251.628.37.78.9..23...2.7..8..21837.4";

const reveal = (player) => player.press(...STAGES);

async function mark(player, cell, digits) {
  await player.press("Centre");
  await player.write(cell, digits);
}

async function marksOf(player, cell) {
  const label = await player.cell(cell).getAttribute("aria-label");
  return /marks ([\d ]+)/.exec(label)?.[1].replaceAll(" ", "") ?? "";
}

test("a hint names wrong marks, keeps the marks in view, and survives another", async ({
  player,
  server,
}) => {
  await player.paste(KILLER, "Monday");
  const [solution] = (await server.ask("solve", { puzzle: KILLER })).solutions;
  await mark(player, "r1c1", String((solution[0] % 9) + 1));
  const kept = [solution[40], (solution[40] % 9) + 1].sort().join("");
  await mark(player, "r5c5", kept);
  await player.press("Hint");
  await expect(player.panel).toContainText("marks lack its digit: r1c1");
  await mark(player, "r9c1", "123456789");
  for (const stage of STAGES.slice(1)) await player.press(stage);
  expect([await marksOf(player, "r5c5"), await marksOf(player, "r9c1")]).toEqual([kept, "123456789"]);
  await player.inspect("hint-over-marks");
  await player.press("Close the hint");
  await expect(player.panel).not.toContainText("Steps:");
  await player.press("Hint");
  await expect(player.panel).toContainText("r1c1");
  await player.page.keyboard.press("Escape");
  await expect(player.panel).not.toContainText("r1c1");
});

test("a hint's removals can be applied, and undone", async ({ player, page }) => {
  await player.paste("size: 4\n3: r1c12\n4: r23c4\nr4c1 = 4", "Small");
  await player.press("Play");
  await mark(player, "r1c1", "1234");
  await mark(player, "r1c2", "1234");
  await mark(player, "r2c4", "1234");
  const marks = () => Promise.all(["r1c1", "r1c2", "r2c4"].map((cell) => marksOf(player, cell)));
  const before = await marks();
  await reveal(player);
  await expect(page.locator("#board tspan.removed").first()).toBeVisible();
  await player.press("Remove those marks");
  expect((await marks()).join("").length).toBeLessThan(before.join("").length);
  await player.press("Undo");
  expect(await marks()).toEqual(before);
});

test("a double click or a held key goes one stage", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  const button = (name) => page.getByRole("button", { name, exact: true });
  await player.press("Hint");
  await button("Where to look?").click({ clickCount: 3 });
  await expect(button("Which technique?")).toBeVisible();
  await button("Which technique?").focus();
  for (const [key, next] of [
    ["Enter", "Show the reason"],
    ["h", "Write it in"],
  ]) {
    for (let held = 0; held < 5; held += 1) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(button(next)).toBeVisible();
  }
});

test("a hint draws its hidden region, and turns with the arrow keys", async ({ player, page, server }) => {
  const puzzle = `rules: hyper\ngivens: ${HARD_HYPER}`;
  const { moves } = await server.ask("hint", { puzzle });
  await player.paste(puzzle, "Hard");
  await player.cell("r1c1").click();
  await reveal(player);
  await expect(player.panel).toContainText(moves[0].text);
  expect(await page.locator("#board rect.house").count()).toBeGreaterThanOrEqual(9);
  await player.inspect("hint-hidden-region");

  await player.paste("size: 4\n3: r1c12\n4: r34c1\n5: r34c4", "Long");
  await player.press("Play");
  await player.cell("r1c1").click();
  await reveal(player);
  await expect(player.panel).toContainText("1 of");
  await page.keyboard.press("ArrowRight");
  await expect(player.panel).toContainText("2 of");
  await page.keyboard.press("ArrowLeft");
  await expect(player.panel).toContainText("1 of");
});

test("the clean-up method's grid has the candidates of the cages left", async ({ player, server }) => {
  await player.paste(KILLER, "Monday");
  const { cages_left: left } = await server.ask("explain", { puzzle: KILLER, method: "cleanup" });
  await player.press("Solution");
  await player.chooseMethod("cleanup");
  await expect(player.panel).toContainText("Iteration 1");
  for (const cage of left[0]) {
    const shown = await Promise.all(cage.match(/r\dc\d/g).map((cell) => marksOf(player, cell)));
    const digits = (lists) => [...new Set(lists.join("").match(/\d/g))].sort();
    expect(digits(shown), cage).toEqual(digits(cage.match(/\{\d+\}/g)));
  }
});

test("a hint on a miscopied puzzle says so, and leads to the slip", async ({ player }) => {
  await player.paste(KILLER.replace("26:", "27:"), "Monday");
  await player.press("Play", "Hint");
  await expect(player.panel).toContainText("The puzzle has no solution.");
  await expect(player.panel).not.toContainText("no mistakes");
  await player.press("See why");
  await expect(player.panel).toContainText("as 26, not 27");
});

test("a hint starts from struck candidates, and mends a wrong strike", async ({ player }) => {
  await player.paste(KILLER, "Monday");
  await player.setting("Automatic candidates", true);
  await mark(player, "r1c1", "6");
  await player.press("Hint");
  await expect(player.panel).toContainText("marks lack its digit: r1c1");
  await player.press(...STAGES.slice(1), "Write it in");
  expect(await marksOf(player, "r1c1")).toContain("6");
});

test("a move that touches none of the marks goes on to a digit", async ({ player }) => {
  await player.paste(`size: 4\n3: r1c12\n4: r34c1\n5: r34c4`, "Long");
  await player.press("Play");
  await mark(player, "r3c3", "1234");
  await player.press(...STAGES, "Write it in");
  await player.sees("r2c1", /: 4$/);
});
