// Reading a puzzle from a picture.

import { expect } from "@playwright/test";
import { changesFor } from "../page/scan/rereading.js";
import { CAGES, KILLER, SMALL_SOLUTION, pictureOf, test } from "./support.js";

/** Draws a picture again in the browser, at another size, under noise that makes its file large. */
function enlarged(page, [, bytes], side) {
  return page.evaluate(
    async ({ bytes, side }) => {
      const canvas = new OffscreenCanvas(side, side);
      const pen = canvas.getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, side, side);
      const pixels = pen.getImageData(0, 0, side, side);
      for (let at = 0; at < pixels.data.length; at += 4)
        pixels.data[at] -= (Math.imul(at, at + 977) >>> 9) % 23;
      pen.putImageData(pixels, 0, 0);
      const file = new File([await canvas.convertToBlob()], "large.png", { type: "image/png" });
      const data = new DataTransfer();
      data.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }));
      return file.size;
    },
    { bytes, side },
  );
}

async function choose(player, [name, bytes, mimeType]) {
  const chooser = player.page.waitForEvent("filechooser");
  await player.press("Choose a picture");
  await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(bytes) });
}

test("a chosen picture is shown under its reading, and then played", async ({ player, server, page }) => {
  await player.press("Enter");
  await choose(player, await pictureOf(server, KILLER));
  await expect(player.verdict).toHaveText("One solution");
  await player.sees(CAGES[0].cells[0], new RegExp(`cage of ${CAGES[0].sum}`));
  await player.inspect("picture");
  await player.press("Puzzles", "Enter");
  await expect(page.locator(".photo")).toBeVisible();
  await player.press("Play it", "Hint");
  await expect(player.button("Where to look?")).toBeVisible();
  await expect(page.locator(".photo")).toHaveCount(0);
});

test("a large picture is scaled down first", async ({ player, server, page }) => {
  expect(await enlarged(page, await pictureOf(server, KILLER), 2400)).toBeGreaterThan(2 ** 20);
  await expect(player.verdict).toHaveText("One solution");
});

test("a digit can be made the player's own", async ({ player, server, page }) => {
  await player.transfer("paste", "", [await pictureOf(server, SMALL_SOLUTION)]);
  await expect(player.verdict).toHaveText("One solution");
  await page.getByLabel("Mark my own digits").check();
  await player.select("r4c4");
  await player.sees("r4c4", /: 2$/);
  await player.press("Play it");
  await player.sees("r4c4", /: 2$/);
  await player.sees("r1c1", /given/);
});

test("a doubt is tinted, and corrected with one press", async ({ player, server, page, host }) => {
  test.skip(host === "site", "the answer is changed on its way from the server");
  const [{ sum, cells }] = CAGES;
  await page.route("**/api/scan", async (route) => {
    const scan = await (await route.fetch()).json();
    scan.puzzle.cages.find((cage) => cage.cells.includes(cells[0])).sum += 1;
    const choices = [{ label: sum, sum: Number(sum) }];
    await route.fulfill({
      json: { ...scan, doubts: [{ text: "a <b>blot</b>", cells: [cells[0]], choices }] },
    });
  });
  await player.transfer("drop", "", [await pictureOf(server, KILLER)]);
  await expect(player.panel).toContainText("A <b>blot</b>.");
  await expect(player.verdict).toHaveText("No solution");
  await expect(page.locator(".drawing .doubt")).toHaveCount(1);
  await player.inspect("doubt");
  await player.press(`Change to ${sum}`);
  await expect(player.verdict).toHaveText("One solution");
  await expect(page.locator(".drawing .doubt")).toHaveCount(0);
  await player.press("Undo", "Keep it", "Picture");
  await expect(player.verdict).toHaveText("No solution");
  await expect(page.locator(".drawing text.cage").first()).toBeHidden();
});

test("the corners choose a grid that was passed over", async ({ player, server, page }) => {
  const pictures = [await pictureOf(server, KILLER), await pictureOf(server, "12.4.4....43..2.")];
  const both = await page.evaluate(async (pictures) => {
    const canvas = new OffscreenCanvas(1200, 800);
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
    const [large, small] = await Promise.all(
      pictures.map(([, bytes]) => createImageBitmap(new Blob([new Uint8Array(bytes)]))),
    );
    pen.fillRect(0, 0, 1200, 800);
    pen.drawImage(large, 0, 0, 800, 800);
    pen.drawImage(small, 850, 250, 300, 300);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  }, pictures);
  await player.transfer("drop", "", [["both.png", both, "image/png"]]);
  await expect(player.verdict).toHaveText("One solution");
  await player.press("Corners…");
  const image = page.getByAltText("Your picture");
  await expect(image).toHaveJSProperty("naturalWidth", 1200);
  const { x, y, width, height } = await image.boundingBox();
  const corners = [
    [860, 260],
    [1140, 260],
    [1140, 540],
    [860, 540],
  ];
  for (const at of [1, 2, 0, 3]) {
    const from = await page.getByLabel(`Corner ${at + 1}`).boundingBox();
    const to = { x: x + (corners[at][0] * width) / 1200, y: y + (corners[at][1] * height) / 800 };
    await player.dragThrough([{ x: from.x + from.width / 2, y: from.y + from.height / 2 }, to]);
  }
  await page.getByLabel("Size").selectOption("4");
  await player.inspect("corners");
  await player.press("Read it");
  await expect(page.getByRole("row")).toHaveCount(4);
  await expect(player.verdict).toHaveText("One solution");
  expect((await player.saved()).filter(({ draft }) => draft)).toHaveLength(1);
});

test("a picture without a puzzle says so, and offers the corners if it can be shown", async ({
  player,
  server,
}) => {
  const [name, bytes, type] = await pictureOf(server, { size: 9 });
  await player.transfer("drop", "", [[name, bytes, type]]);
  await expect(player.notice).toContainText("no sums or printed digits");
  await expect(player.button("Mark the corners")).toBeVisible();
  await player.transfer("drop", "", [[name, bytes.slice(0, 20), type]]);
  await expect(player.notice).toContainText("cut short");
  await expect(player.button("Mark the corners")).toHaveCount(0);
});

test("each kind of rereading changes only its clue", () => {
  const [bent, single] = [
    { sum: 9, cells: ["r1c1", "r1c2", "r2c2"] },
    { sum: 4, cells: ["r1c3"] },
  ];
  const puzzle = { size: 4, cages: [bent, single], rules: ["diagonals"] };
  const after = (cells, rereading) => changesFor(puzzle, cells, rereading);
  expect(after(["r1c2"], { given: 3 })).toEqual({ givens: ".3.............." });
  expect(after(["r1c3"], { sum: null })).toEqual({ cages: [bent] });
  expect(after(["r4c4"], { sum: 2 }).cages).toEqual([bent, single, { sum: 2, cells: ["r4c4"] }]);
  expect(after(["r1c2", "r2c2"], { joined: false }).cages).toEqual([
    single,
    { sum: 9, cells: ["r1c1", "r1c2"] },
  ]);
  expect(after(["r1c3", "r2c3"], { joined: true }).cages).toEqual([
    bent,
    { sum: 4, cells: ["r1c3", "r2c3"] },
  ]);
  expect(after([], { rule: "diagonal-up", holds: false })).toEqual({ rules: ["diagonal-down"] });
});
