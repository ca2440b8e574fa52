// What is shown: on the board, beside it, and in files and links.

import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { KILLER, test } from "./support.js";

/** The boxes of the ink of the digits in r1c1, with its cage's sum, in the drawing's own units. */
function inkInFirstCell(page) {
  return page.locator("#board svg").evaluate((drawing) =>
    [...drawing.querySelectorAll("text.cage, g[transform='translate(0 0)'] text")].flatMap((text) => {
      const { x, width } = text.getBBox();
      const [bottom, size] = ["y", "font-size"].map((name) => Number(text.getAttribute(name)));
      const box = {
        text: text.textContent,
        left: x + 1,
        right: x + width - 1,
        top: bottom - 0.72 * size,
        bottom,
      };
      return x < 100 && bottom < 100 ? box : [];
    }),
  );
}

test("corner marks read in order, and overprint nothing", async ({ player, page }) => {
  await player.paste(KILLER, "Monday");
  await player.press("Centre");
  await player.write("r1c1", "56789");
  await player.press("Corner");
  for (let count = 1; count <= 9; count += 1) {
    await player.type(String(count));
    const boxes = await inkInFirstCell(page);
    const corners = boxes.filter(({ text }) => text.length === 1);
    corners.sort((a, b) => a.bottom - b.bottom || a.left - b.left);
    expect(corners.map(({ text }) => text).join("")).toBe("123456789".slice(0, count));
    const meet = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes).toHaveLength(count + 2);
    expect(boxes.filter((one) => boxes.some((other) => meet(one, other)))).toEqual([]);
  }
});

test("in the dark, a hint's tint stands out from a window", async ({ player, page, server }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.paste(
    JSON.stringify({ ...(await server.ask("generate", { kind: "hyper", seed: 1 })), id: "H" }),
  );
  await expect(player.name).toHaveText("H");
  await player.press("Hint", "Where to look?");
  await expect(page.locator("#board rect.house").first()).toBeVisible();
  const [window, tint] = await page.locator("#board").evaluate((board) =>
    ["window", "house"].map((tone) => {
      const paint = new OffscreenCanvas(1, 1).getContext("2d");
      for (const colour of [
        getComputedStyle(board).backgroundColor,
        getComputedStyle(board.querySelector(`rect.${tone}`)).fill,
      ]) {
        paint.fillStyle = colour;
        paint.fillRect(0, 0, 1, 1);
      }
      return [...paint.getImageData(0, 0, 1, 1).data];
    }),
  );
  expect(Math.hypot(...window.map((part, at) => part - tint[at]))).toBeGreaterThan(65);
  await player.inspect("dark-window");
});

test("a name that the font cannot print gets a warning", async ({ player, page }) => {
  await player.paste(KILLER, "数独");
  await player.press("Share");
  await Promise.all([page.waitForEvent("download"), player.press("PDF")]);
  await expect(player.panel.locator(".caution")).toContainText("数独");
  await Promise.all([page.waitForEvent("download"), player.press("SVG")]);
  await expect(player.panel.locator(".caution")).toHaveCount(0);
});

test("a link keeps the grade", async ({ player, page }) => {
  await player.press("Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(JSON.parse(Buffer.from(link.split("#v1.")[1], "base64url")).grade).toBe("easy");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await new Player(page).visit(link);
  await expect(player.grade).toHaveText("Easy");
});

test("“Copied” goes when the link changes", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await player.write("r1c1", "6");
  await player.press("Share", "Copy");
  await expect(player.panel).toContainText("Copied.");
  await page.getByLabel("With my digits").check();
  await expect(player.panel).not.toContainText("Copied.");
});

test("a wrong digit is said to contradict the sums", async ({ player }) => {
  await player.paste(KILLER, "Monday");
  await player.write("r3c9", "8");
  await player.select(...[..."123456789"].map((column) => `r5c${column}`));
  await expect(player.panel).toContainText("Your digits contradict the sums");
  await player.press("Undo");
  await expect(player.panel).toContainText("These 9 cells add up to 45.");
});
