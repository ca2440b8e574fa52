// The further rules and the large grids: drawn, erased and played.

import { expect } from "@playwright/test";
import { test } from "./support.js";

/** For each shape of clue, a drag and the cells that the clue then has. */
const DRAGS = {
  cell: ["r2c2", "r2c2"],
  edge: ["r2c3 r2c2", "r2c2 r2c3"],
  corner: ["r2c2 r2c3 r3c3 r3c2", "r2c2 r2c3 r3c2 r3c3"],
  line: ["r4c2 r3c3 r3c4 r2c4", "r2c4 r3c3 r3c4 r4c2"],
  area: ["r2c2 r2c3", "r2c2 r2c3"],
  twins: ["r2c2 r2c3", "r2c2 r2c3"],
  across: ["r2c6 r2c5", "r2c5 r2c6"],
  diagonal: ["r1c2 r2c3", "r1c2 r2c3"],
};

const capitalised = (title) => title[0].toUpperCase() + title.slice(1);

async function emptyGrid(player, size) {
  await player.press("Enter");
  await player.newGrid(size);
}

async function trace(player, cells) {
  const points = [];
  for (const cell of cells.split(" ")) points.push(...(await player.walk([cell])));
  await player.dragThrough(points);
}

async function draft(player) {
  return (await player.saved()).find((work) => work.draft && work.puzzle.size === 6)?.puzzle;
}

test("each rule is drawn, stated and erased", async ({ player, page, server }) => {
  test.slow();
  const { kinds } = await server.ask("board", { puzzle: {} });
  expect(kinds).toHaveLength(30);
  await emptyGrid(player, 6);
  const stated = page.locator("details", { has: page.locator("summary", { hasText: /^Rules$/ }) });
  for (const { name, title, shape, number } of kinds) {
    const [drag, cells] = DRAGS[shape];
    await player.press("Rule", capitalised(title));
    await trace(player, drag);
    if (["needed", "digits"].includes(number)) await player.type("3");
    else await player.press("Draw");
    const drawn = async () =>
      (await draft(player))?.clues?.map((clue) => [clue.rule, clue.cells.toSorted().join(" ")]);
    await expect.poll(drawn).toEqual([[name, cells]]);
    await expect(stated).not.toHaveAttribute("hidden");
    if (name === "arrow") await player.inspect("arrow");
    await player.press("Remove");
    await expect(stated).toHaveAttribute("hidden");
  }
});

test("a jigsaw region is drawn, and the boxes come back", async ({ player }) => {
  await emptyGrid(player, 6);
  await player.press("Rule", "Jigsaw region");
  await trace(player, "r2c2 r2c1 r1c1 r1c2 r1c3 r1c4");
  await player.press("Draw");
  const regions = async () => (await draft(player))?.regions?.map((cells) => cells.toSorted().join(" "));
  await expect.poll(regions).toContain("r1c1 r1c2 r1c3 r1c4 r2c1 r2c2");
  expect(await regions()).toContain("r1c5 r1c6 r2c3 r2c4 r2c5 r2c6");
  await player.inspect("jigsaw");
  await player.press("Remove");
  await expect.poll(regions).toBeUndefined();
});

test("a puzzle with clues is played, with its rules in view", async ({ player }) => {
  const clues = "thermometer: r1c1234\nx-sum 6: r12c2\nr3c1 = 2\nr4c3 = 1\nr2c4 = 1";
  await player.paste(`size: 4\n${clues}`, "Warm");
  await expect(player.panel).toContainText("Digits rise along a thermometer");
  await player.write("r1c2", "2");
  await player.sees("r1c2", /: 2/);
  await player.inspect("clues");
});

test("a digit of a large grid takes two keys", async ({ player, page, hasTouch }) => {
  await player.paste("size: 12\n23: r1c1 r1c2", "Twelve");
  await player.press("Play");
  await expect(page.getByRole("row")).toHaveCount(12);
  await player.select("r1c1");
  if (hasTouch) await player.press("12");
  else await player.type("12");
  await player.sees("r1c1", /: 12; cage of 23/);
  await player.inspect("twelve");
});
