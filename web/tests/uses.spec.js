// The six uses, with a mouse and a keyboard on a wide screen, and by touch on a phone.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CAGES, KILLER, Player, test } from "./support.js";

const DEVICES = {
  wide: {},
  phone: { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    async function select(player, ...cells) {
      await player.page.evaluate(() => scrollTo(0, 0));
      await (options.hasTouch ? player.swipe(cells) : player.drag(cells));
    }

    async function type(player, digits) {
      if (!options.hasTouch) return player.page.keyboard.type(digits);
      for (const digit of digits) await player.page.getByRole("button", { name: digit, exact: true }).tap();
    }

    test("enter a killer with a slip, and mend it", async ({ player, page, server }) => {
      await player.press("Enter");
      await player.press("9×9");
      await expect(page.locator("#tally")).toContainText("0 of 405");
      for (const [at, { sum, cells }] of CAGES.entries()) {
        await select(player, ...cells);
        await type(player, at === 1 ? "27" : sum);
        if (at !== 1) continue;
        await expect(page.locator("#tally")).toContainText("39 of 405Cells without a cage: 74");
        await player.inspect(`${device}-entering`);
      }
      await expect(player.panel).toContainText(
        "The sums add up to 406, not 405. With the cage at r1c2 as 26",
      );
      await expect(page.locator("#board rect.fault")).toHaveCount(CAGES[1].cells.length);
      await player.inspect(`${device}-slip`);
      await player.press("Mend");
      await expect(player.verdict).toHaveText("One solution");
      await player.press("Play it");

      const [solution] = (await server.ask("solve", { puzzle: KILLER })).solutions;
      await select(player, "r1c1");
      for (const [at, digit] of [...solution].entries()) {
        await page.keyboard.press(digit);
        await page.keyboard.press("ArrowRight");
        if (at % 9 === 8) await page.keyboard.press("ArrowDown");
      }
      await expect(player.verdict).toHaveText(/Solved/);
    });

    test("play", async ({ player, page }) => {
      await player.paste(KILLER, "Monday");
      await select(player, "r1c6");
      await expect(player.panel).toContainText("Cage of 6:1524");
      await type(player, "5");
      await expect(player.cell("r1c6")).toHaveAccessibleName(/: 5; cage of 6/);
      await expect(player.panel.locator(".chip")).toHaveText(["15"]);

      await select(player, "r1c1");
      await type(player, "5");
      await expect(player.cell("r1c6")).toHaveAccessibleName(/5, clashes/);
      await player.press("Undo");
      await expect(player.cell("r1c1")).toHaveAccessibleName(/empty;/);
      await player.press("Redo");
      await page.getByLabel("Mark clashes").uncheck();
      await expect(player.cell("r1c1")).toHaveAccessibleName(/: 5;/);
      await player.press("Erase");

      await player.press("Centre");
      await type(player, "21");
      await player.press("Corner");
      await type(player, "9");
      await expect(player.cell("r1c1")).toHaveAccessibleName(/marks 1 2 9/);
      await page.getByLabel("Automatic candidates").check();
      await expect(player.cell("r1c7")).toHaveAccessibleName(/marks 1;/);
      await select(player, "r1c4", "r1c5", "r1c6");
      await expect(player.panel).toContainText("These 3 cells add up to 15.");
      await player.inspect(`${device}-play`);

      await page.getByLabel("Kind").selectOption("hyper");
      await page.getByLabel("Grade").selectOption("medium");
      await player.press("Start");
      await expect(page.locator("#caption")).toHaveText("HyperSudoku · Medium");
      await expect(player.cell("r2c2")).toHaveAccessibleName(/in a window/);
      await player.inspect(`${device}-hyper`);
    });

    test("get a hint in stages", async ({ player, page, server }) => {
      await player.paste(KILLER, "Monday");
      const [solution] = (await server.ask("solve", { puzzle: KILLER })).solutions;
      await select(player, "r1c1");
      await type(player, String((solution[0] % 9) + 1));
      await player.press("Hint");
      await expect(player.panel).toContainText("This entry is wrong: r1c1");
      await expect(player.panel).not.toContainText("Where to look:");
      await player.press("Where to look?");
      await expect(player.panel).toContainText("Where to look:");
      await player.press("Which technique?");
      await expect(player.panel).toContainText("Technique:");
      await player.inspect(`${device}-hint-stages`);
      await player.press("Show the reason");
      await expect(page.locator("#board text.placed")).toHaveCount(1);
      await player.inspect(`${device}-hint`);
      const [, name, digit] = /So (r\dc\d) = \S+ = (\d)/.exec(await player.panel.textContent());
      expect(solution[(name[1] - 1) * 9 + (name[3] - 1)]).toBe(digit);
      await player.press("Write it in");
      await expect(player.cell(name)).toHaveAccessibleName(new RegExp(`: ${digit};`));
      await expect(player.cell("r1c1")).toHaveAccessibleName(/empty/);
    });

    test("walk through both methods", async ({ player, page, server }) => {
      await player.paste(KILLER, "Monday");
      const { steps, moves } = await server.ask("explain", { puzzle: KILLER });
      await player.press("Solution");
      await expect(player.panel).toContainText(moves[0].text);
      const key = moves.findIndex((move) => move.key);
      await page.getByLabel("Step").fill(String(key + 1));
      await expect(player.panel).toContainText(
        `(key move)${key + 1} of ${moves.length + 1}${moves[key].text}`,
      );
      await page.getByText(/^Steps: /).click();
      for (const at of moves[key].steps) await expect(page.locator(".steps")).toContainText(steps[at].text);
      await player.inspect(`${device}-moves`);

      await player.press("Every step");
      await expect(player.panel).toContainText(steps[0].text);
      await player.press("Next");
      await player.press("Next");
      await player.press("Back");
      await expect(player.panel).toContainText(steps[1].text);
      await page
        .getByLabel("Step")
        .fill(String(steps.findIndex((step) => step.level > 1 && step.remove.length) + 1));
      await expect(page.locator("#board text.removed").first()).toBeVisible();
      await player.inspect(`${device}-walk`);
      await page.getByLabel("Step").press("End");
      await expect(player.panel).toContainText("Solved.");
      await expect(page.getByRole("gridcell", { name: /empty/ })).toHaveCount(0);

      await player.press("Clean-up method");
      await expect(player.panel).toContainText("Iteration 1");
      await player.press("Next");
      await expect(player.panel).toContainText(/Iteration 2.*Cages left/s);
      await player.inspect(`${device}-cleanup`);
    });

    test("set a puzzle", async ({ player, page }) => {
      await player.press("Set");
      await player.paste(KILLER, "Monday");
      await expect(player.verdict).toHaveText("One solution");
      await expect(player.panel).toContainText(/Grade: \w+/);
      await select(player, "r1c4");
      await type(player, "11");
      await expect(player.verdict).toHaveText("No solution");
      await expect(player.panel).not.toContainText("Grade:");
      await player.press("Undo");
      await expect(player.verdict).toHaveText("One solution");

      await player.paste("3: r1c1 r1c2\n24: r5c4 r5c5 r5c6", "Sketch");
      await page.getByLabel("Windows").check();
      await expect(player.verdict).toHaveText("Several solutions");
      await expect(player.cell("r5c5")).toHaveAccessibleName(/marks 7 8 9;/);
      await player.press("Given digit");
      await select(player, "r1c1");
      await type(player, "2");
      await expect(player.cell("r1c2")).toHaveAccessibleName(/marks 1;/);
      await player.inspect(`${device}-set`);
      await player.press("Next");
      await expect(player.panel).toContainText("Solution 1 of at least 50");
      const first = await page.locator("#board svg").textContent();
      await player.press("Next");
      await expect(player.panel).toContainText("Solution 2 of");
      expect(await page.locator("#board svg").textContent()).not.toBe(first);
    });

    test("keep and share", async ({ player, page, browser, server }) => {
      const name = '<script>alert("ñ")</script>';
      await player.paste(KILLER, name);
      await select(player, "r2c2");
      await type(player, "7");
      await page.reload();
      await expect(player.cell("r2c2")).toHaveAccessibleName(/: 7;/);
      await player.paste("3: r1c12", "Another");
      await expect(page.locator("#tally")).toContainText("3 of 405");
      await player.press("Puzzles");
      await player.inspect(`${device}-puzzles`);
      await page.getByRole("button", { name }).first().click();
      await expect(player.cell("r2c2")).toHaveAccessibleName(/: 7;/);

      await player.press("Share");
      const exported = page.getByLabel("The puzzle in that format");
      await expect(exported).toHaveValue(/^https:\/\/sudokupad\.app\/fpuzzles/);
      const read = async (puzzle) => (await server.ask("read", { puzzle })).puzzles[0].cages;
      expect(await read(await exported.inputValue())).toEqual(await read(KILLER));
      await player.inspect(`${device}-share`);
      for (const [kind, start] of [
        ["SVG", "<svg"],
        ["PNG", "\x89PNG"],
        ["PDF", "%PDF"],
      ]) {
        const [download] = await Promise.all([page.waitForEvent("download"), player.press(kind)]);
        expect(readFileSync(await download.path(), "latin1").slice(0, 4)).toBe(start);
      }

      await page.getByLabel("With my digits").check();
      const friend = new Player(await browser.newPage());
      await friend.page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
      await expect(friend.page.locator("#caption")).toHaveText(name);
      await expect(friend.cell("r2c2")).toHaveAccessibleName(/: 7;/);
      await friend.page.close();
    });
  });
}
