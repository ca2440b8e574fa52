// Links, pasted text and files.

import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { KILLER, SMALL, linkTo, test } from "./support.js";

async function shareLink(player, withProgress) {
  await player.press("Share");
  await player.page.getByLabel("With my digits").setChecked(withProgress);
  const link = await player.page.getByLabel("Link", { exact: true }).inputValue();
  await player.press("Play");
  return link;
}

const names = async (player) => (await player.saved()).flatMap(({ puzzle }) => puzzle.id ?? []).sort();

test("on a first visit, a cut-off link says so and opens nothing else", async ({
  page,
  url,
  server,
  hasTouch,
}) => {
  const player = new Player(page, hasTouch);
  const link = linkTo(url, { puzzle: (await server.ask("read", { puzzle: KILLER })).puzzles[0] });
  for (const cut of [link.slice(0, -40), `${url}#v1`]) {
    await page.goto("about:blank");
    await page.goto(cut);
    await expect(player.notice).toContainText("This link is damaged");
    await page.waitForTimeout(1000);
    await expect(player.notice).toContainText("This link is damaged");
    expect(await player.saved()).toEqual([]);
  }
  await player.inspect("damaged-link");
});

test("a link opens with a full stop after it, wrapped, or in a sentence", async ({ player, page, url }) => {
  const link = (id, sum) =>
    linkTo(url, { puzzle: { id, size: 4, cages: [{ sum, cells: ["r1c1", "r1c2"] }] } });
  const wrapped = (text, gap) => text.match(/.{1,45}/g).join(gap);
  for (const [id, text] of [
    ["a", `${link("a", 3)}.`],
    ["bb", wrapped(link("bb", 4), "\r\n")],
    ["ccc", `Try this one (${link("ccc", 5)}), it is good`],
    ["dddd", `> See ${wrapped(link("dddd", 6), "\n> ")} and tell me\n> what you think`],
  ]) {
    await player.paste(text);
    await expect(player.name).toHaveText(id);
  }
  await page.goto(`${link("e", 7).replace(/.{20}$/, "%20$&")}.`);
  await expect(player.name).toHaveText("e");
});

test("a puzzle that is opened again is the one with the work", async ({ player, page, server }) => {
  await player.paste(KILLER, "Monday");
  const bare = await shareLink(player, false);
  await player.write("r1c1", "6");
  const older = await shareLink(player, true);
  await player.write("r1c2", "9");
  const [puzzle] = (await server.ask("read", { puzzle: KILLER })).puzzles;
  const reordered = JSON.stringify({ id: "Lunes", cages: puzzle.cages.reverse() });
  for (const open of [
    () => player.paste(KILLER),
    () => player.paste(reordered),
    () => page.goto(bare),
    () => page.goto(older),
  ]) {
    await player.paste(SMALL, "Small");
    await open();
    await expect(player.name).toHaveText("Monday");
    await player.sees("r1c2", /: 9;/);
  }
  expect(await names(player)).toEqual(["Monday", "Small"]);
  await player.press("Open the link’s as a copy");
  await player.sees("r1c2", /empty/);
  await player.sees("r1c1", /: 6;/);
  await player.paste(KILLER);
  await player.sees("r1c2", /: 9;/);
});

test("a link that has gone further opens, and takes nothing from the work here", async ({
  player,
  url,
  server,
}) => {
  await player.paste(KILLER, "Monday");
  await player.write("r1c1", "6");
  const [puzzle] = (await server.ask("read", { puzzle: KILLER })).puzzles;
  await player.paste(linkTo(url, { puzzle, entries: ".9".padEnd(81, ".") }));
  await player.sees("r1c2", /: 9;/);
  expect((await player.saved()).map(({ entries }) => entries.slice(0, 2)).sort()).toEqual(["..", ".9", "6."]);
});

test("an empty grid is never saved", async ({ player }) => {
  await player.paste("{}");
  await expect(player.cell("r1c1")).toHaveAccessibleName(/empty$/);
  await player.press("Enter");
  await player.newGrid(9);
  await player.newGrid(9);
  expect(await player.saved()).toHaveLength(1);
  await player.write("r1c1", "5");
  expect(await player.saved()).toHaveLength(2);
  await player.press("Undo");
  expect(await player.saved()).toHaveLength(1);
});

test("a spreadsheet's clipboard is read by its text, not its picture", async ({ player }) => {
  const picture = ["image.png", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10], "image/png"];
  await player.transfer("paste", "1\t2\t.\t4\n.\t4\t.\t.\n.\t.\t4\t3\n.\t.\t2\t.\n", [picture]);
  await player.sees("r1c2", /given 2/);
  await expect(player.notice).toBeEmpty();
});

test("every dropped file is opened, or named with its fault", async ({ player }) => {
  await player.transfer("drop", "", [
    ["a.txt", `id: A\n${KILLER}`],
    ["bad.txt", ".Lockout~4~R1C1~R1C2~R1C3"],
    ["b.txt", `id: B\n${SMALL}`],
  ]);
  await expect(player.name).toHaveText("A");
  expect(await names(player)).toEqual(["A", "B"]);
  await expect(player.notice).toContainText(/bad\.txt: .*does not have the rule “Lockout”/);
});

test("one bad line leaves the rest of a file", async ({ player }) => {
  const line = (id, givens) => JSON.stringify({ id, size: 4, givens });
  const lines = [line("A", "12.4.4....43..2."), line("B", "12"), line("C", "21.4.4....43..1.")];
  await player.transfer("drop", "", [["three.jsonl", lines.join("\n")]]);
  await expect(player.notice).toContainText(/line 2/i);
  expect(await names(player)).toEqual(["A", "C"]);
});

test("pasting works while a slider or a menu has the focus", async ({ player, page }) => {
  await player.press("Solution");
  await page.getByLabel("Step").focus();
  await player.paste(KILLER, "Monday");
  await player.press("Share");
  await page.getByRole("combobox").focus();
  await player.paste(SMALL, "Small");
});

test("a file is read as on the command line, slips and all", async ({ player }) => {
  const bytes = [...Buffer.from(`\ufeffid: Año\r\n${KILLER.replace("r1c4 r1c5", "r1c4 r1c4")}`, "utf16le")];
  await player.transfer("drop", "", [["puzzle.txt", bytes]]);
  await expect(player.name).toHaveText("Año");
  await expect(player.notice).toContainText("lists r1c4 twice");
  await expect(player.panel).toContainText(
    "With r1c5 added to the cage at r1c4, the puzzle has one solution.",
  );
});

test("a doubt is settled by a choice, and no message names an option", async ({ player, page, server }) => {
  const { givens } = await server.ask("generate", { kind: "hyper", seed: 1 });
  const namesNoOption = () => expect(page.locator("main")).not.toContainText(/--[a-z]|jaula [a-z]/);
  await player.paste(`Windoku\n${givens}`);
  await expect(player.panel).toContainText("cells are in doubt");
  await namesNoOption();
  await player.press("Add the windows");
  await player.sees("r2c2", /in a window/);
  expect(await player.saved()).toHaveLength(2);
  await player.press("Share");
  await page.getByRole("combobox").selectOption("ps");
  await expect(player.panel).toContainText(/JSudoku|cannot/);
  await namesNoOption();

  await player.press("Enter");
  await player.paste("size: 4\n3: A1 A2");
  await player.sees("r1c2", /cage of 3/);
  await namesNoOption();
  await player.press("Read it with the letter as the column");
  await player.sees("r2c1", /cage of 3/);

  await player.paste("10 1 2\n11 3 4\n12 5 6");
  await expect(player.notice).toContainText("ambiguous");
  await namesNoOption();
  await expect(player.notice.getByRole("button").first()).toBeInViewport();
  await player.inspect("choices");
  await player.press(/the sum first, the cells numbered row by row, counting from 1/);
  await player.sees("r1c1", /cage of 10 on r1c1 r1c2$/);
});
