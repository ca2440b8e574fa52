// Keys, the focus and double clicks; and what a change of tab or language keeps.

import { expect } from "@playwright/test";
import { KILLER, test } from "./support.js";

const keysOf = (page) => async (names) => {
  for (const name of names.split(" ")) await page.keyboard.press(name);
};

test("keys work on a fresh page", async ({ player, page }) => {
  await keysOf(page)("ArrowRight 5");
  await player.sees("r1c2", /: 5[;,]/);
});

test("a keyboard alone enters and plays", async ({ player, page }) => {
  const keys = keysOf(page);
  const reach = async (locator) => {
    while (!(await locator.evaluate((own) => own.contains(document.activeElement)))) await keys("Tab");
  };
  const activate = async (name) => {
    await reach(player.button(name));
    await keys("Enter");
  };
  for (const name of ["Enter", "Grid…", "4×4"]) await activate(name);
  await reach(page.getByRole("grid"));
  await keys("Shift+ArrowRight 3 Enter Shift+ArrowDown 1 8");
  await expect(player.panel).toContainText("The cage at r1c3 cannot add up to 18");
  await keys("Control+z");
  await expect(player.tally).toHaveText("3 of 40");
  await activate("Play");
  await reach(page.getByRole("grid"));
  await keys("Shift+Digit1 Control+Digit2 KeyX 3 KeyZ ArrowLeft 4");
  await player.sees("r2c3", /marks 2 1 3/);
  await player.sees("r2c2", /: 4$/);
});

test("after a click on a button, Space and Enter do not press it again", async ({ player, page }) => {
  await player.select("r1c1");
  await player.press("Hint");
  await expect(player.button("Where to look?")).toBeVisible();
  await keysOf(page)("Space");
  await expect(player.button("Corner")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Where to look?")).toBeVisible();
  await player.press("Settings", "Close");
  await keysOf(page)("Enter Space");
  await expect(player.button("Centre")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the numeric pad's arrows move, and with Num Lock write", async ({ player, page }) => {
  const numpad = (key) =>
    page.evaluate(
      (key) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { code: "Numpad6", key, bubbles: true }),
        ),
      key,
    );
  await player.paste(KILLER, "Monday");
  await player.select("r1c1");
  await numpad("ArrowRight");
  await numpad("6");
  await player.sees("r1c1", /empty/);
  await player.sees("r1c2", /: 6;/);
});

test("a double click on Mend only mends", async ({ player, page }) => {
  await player.paste(KILLER.replace("26:", "27:"), "Monday");
  const centreOf = async (name) => {
    await player.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await player.button(name).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
  };
  // The second click falls on "Play it", wherever this layout puts that.
  for (const [at, name] of ["Mend", "Play it"].entries()) {
    await centreOf(name);
    await page.mouse.down({ clickCount: at + 1 });
    await page.mouse.up({ clickCount: at + 1 });
  }
  await expect(player.button("Enter")).toHaveAttribute("aria-current", "page");
  await player.press("Play it");
  await expect(player.button("Play")).toHaveAttribute("aria-current", "page");
});

test("a double click on Start makes one puzzle, and writes nothing", async ({ player, page }) => {
  await player.chooseNew("hyper", "easy");
  await player.button("Start").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(500);
  }
  await player.sees("r2c2", /in a window/);
  expect((await player.saved()).map(({ entries }) => /\d/.test(entries))).toEqual([false, false]);
});

test("Mend leaves the focus on the grid", async ({ player, page }) => {
  await player.paste(KILLER.replace("26:", "27:"), "Monday");
  await player.button("Mend").press("Enter");
  await expect(player.verdict).toHaveText("One solution");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("the arrows turn the steps after a click on the grid", async ({ player, page }) => {
  await player.select("r1c1");
  await player.press("Solution");
  await expect(player.panel).toContainText(/1 of \d+/);
  await player.select("r5c5");
  await page.keyboard.press("ArrowRight");
  await expect(player.panel).toContainText(/2 of \d+/);
});

test("a change of tab or language keeps the walkthrough's place and method", async ({ player }) => {
  await player.paste(KILLER, "Monday");
  await player.press("Solution");
  await player.chooseMethod("cleanup");
  await expect(player.panel).toContainText("Iteration 1");
  await player.press("Next", "Play", "Solution");
  await expect(player.panel).toContainText("Iteration 2");
  await player.speakSpanish();
  await expect(player.panel).toContainText("Iteración 2");
});

test("a change of tab or language keeps the mode, the hint, the menus and typed text", async ({
  player,
  page,
}) => {
  await player.press("Corner", "Share");
  await page.getByRole("combobox").selectOption("iss");
  await player.press("Play");
  await expect(player.button("Corner")).toHaveAttribute("aria-pressed", "true");
  await player.chooseNew("hyper", "hard");
  await player.press("Close", "Hint", "Where to look?", "Puzzles", "Open…");
  await page.getByRole("textbox").fill("12: r1c1");
  await player.press("Close", "Play");
  await player.speakSpanish();
  await expect(player.button("Esquina")).toHaveAttribute("aria-pressed", "true");
  await expect(player.panel).toContainText("Dónde mirar");
  await player.press("Nuevo");
  await expect(page.getByLabel("Tipo")).toHaveValue("hyper");
  await expect(page.getByLabel("Dificultad")).toHaveValue("hard");
  await player.press("Cerrar", "Sudokus", "Abrir…");
  await expect(page.getByRole("textbox")).toHaveValue("12: r1c1");
  await player.press("Cerrar", "Compartir");
  await expect(page.getByRole("combobox")).toHaveValue("iss");
});
