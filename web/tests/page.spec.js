// What holds across the uses.

import { expect } from "@playwright/test";
import { KILLER, test } from "./support.js";

test("a keyboard alone enters and plays", async ({ player, page }) => {
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  const activate = async (name) => {
    const button = page.getByRole("button", { name, exact: true });
    while (!(await button.evaluate((own) => own === document.activeElement))) await keys("Tab");
    await keys("Enter");
  };
  await activate("Enter");
  await activate("4×4");
  await keys("Shift+ArrowRight 3 Enter Shift+ArrowDown 1 8");
  await expect(player.panel).toContainText("The cage at r1c3 cannot add up to 18");
  await keys("Control+z");
  await expect(page.locator("#tally")).toContainText("3 of 40");
  await activate("Play");
  while (!(await page.locator("[role=gridcell]:focus").count())) await keys("Tab");
  await keys("Shift+Digit1 Control+Digit2 KeyX 3 KeyZ ArrowLeft 4");
  await expect(player.cell("r2c3")).toHaveAccessibleName(/marks 2 1 3/);
  await expect(player.cell("r2c2")).toHaveAccessibleName(/: 4$/);
});

test("Spanish covers the page and the engine's words", async ({ player, page }) => {
  await player.paste(KILLER, "Lunes");
  await player.press("Español");
  await player.press("Oscuro");
  await page.reload();
  await player.press("Solución");
  await expect(player.panel).toContainText(/jaula|caja|fila/i);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await player.inspect("wide-spanish");
  await page.setViewportSize({ width: 320, height: 600 });
  for (const tab of ["Jugar", "Copiar", "Compartir"]) {
    await player.press(tab);
    await player.inspect(`phone-${tab}`);
  }
});

test("a dropped file is read as on the command line, and a refusal says why", async ({
  player,
  page,
  faults,
}) => {
  const bytes = [...Buffer.from(`\ufeffid: Año\r\n${KILLER.replace("r1c4 r1c5", "r1c4 r1c4")}`, "utf16le")];
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "puzzle.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);
  await expect(page.getByRole("alert")).toContainText("lists r1c4 twice");
  await expect(player.panel).toContainText(
    "With r1c5 added to the cage at r1c4, the puzzle has one solution.",
  );

  await player.paste(".Thermo~R1C1~R1C2");
  await expect(page.getByRole("alert")).toContainText("does not have the rule “Thermo”");
  await player.cell("r1c1").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("5");
  await expect(page.getByRole("alert")).toContainText("81 cells");
  await expect(player.cell("r1c1")).toHaveAccessibleName(/cage of 12/);
  await expect(page.locator("#caption")).toHaveText("Año");
  await expect(page.getByRole("alert")).not.toContainText("line 1");
  await player.cell("r1c1").click();
  await page.keyboard.press("7");
  await expect(page.getByRole("alert")).toBeEmpty();
  expect(faults.splice(0).filter((fault) => !fault.includes("422"))).toEqual([]);
});

test("a sum can be typed again, and the keypad leaves Enter to the grid", async ({ player, page }) => {
  await player.press("Enter");
  await player.press("9×9");
  await player.drag(["r1c1", "r1c2"]);
  await page.keyboard.type("89");
  await expect(player.cell("r1c1")).toHaveAccessibleName(/cage of 9 on/);
  await player.press("1");
  await page.keyboard.press("Enter");
  await expect(player.cell("r1c3")).toBeFocused();
  await expect(player.cell("r1c1")).toHaveAccessibleName(/cage of 1 on/);
});

test("naming a puzzle keeps its verdict, and a mend keeps its name", async ({ player, page }) => {
  await player.press("Enter");
  await player.paste(KILLER.replace("26:", "27:"), "Monday");
  for (const [name, next] of [
    ["Tuesday", "Mend"],
    ["Wednesday", "Play it"],
  ]) {
    await page.getByRole("button", { name: next, exact: true }).first().waitFor();
    await page.getByLabel("Name").fill(name);
    await player.press(next);
    await expect(page.locator("#caption")).toHaveText(name);
  }
  await expect(player.panel).toContainText("Automatic candidates");
});

test("a hint on a miscopied puzzle says so, and leads to the slip", async ({ player }) => {
  await player.press("Enter");
  await player.paste(KILLER.replace("26:", "27:"), "Monday");
  await player.press("Play");
  await player.press("Hint");
  await expect(player.panel).toContainText("The puzzle has no solution.");
  await expect(player.panel).not.toContainText("no mistakes");
  await player.press("See why");
  await expect(player.panel).toContainText("as 26, not 27");
});

test("the arrows turn the steps after a click on the grid", async ({ player, page }) => {
  await player.press("Solution");
  await expect(player.panel).toContainText(/1 of \d+/);
  await player.cell("r5c5").click();
  await page.keyboard.press("ArrowRight");
  await expect(player.panel).toContainText(/2 of \d+/);
});

test("a 4×4 is offered only as easy", async ({ player, page }) => {
  await page.getByLabel("Grade").selectOption("hard");
  await page.getByLabel("Kind").selectOption("4");
  await player.press("Start");
  await expect(page.locator("#caption")).toHaveText("Killer 4×4 · Easy");
});
