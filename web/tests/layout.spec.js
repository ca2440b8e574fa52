// The board, the keys and the latest answer are in view together, in both languages and schemes.

import { expect } from "@playwright/test";
import { english } from "../page/english.js";
import { spanish } from "../page/spanish.js";
import { KILLER, SMALL, SMALL_SOLUTION, linkTo, test } from "./support.js";

const LOOKS = [
  ["en", "light", english],
  ["es", "dark", spanish],
  // For a person to look at; the two above cover each language and each scheme.
  ...(process.env.SCREENSHOTS
    ? [
        ["en", "dark", english],
        ["es", "light", spanish],
      ]
    : []),
];

for (const [locale, colorScheme, words] of LOOKS) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test("every tab keeps its answer in view, and the board in its place", async ({
      player,
      page,
      url,
      server,
    }) => {
      const place = await page.locator("#board").boundingBox();
      const press = (...keys) => player.press(...keys.map((key) => words[key]));
      const inspect = (name) => player.inspect(`${locale}-${colorScheme}-${name}`);
      async function shows(name, answer) {
        await expect(answer).toBeInViewport({ ratio: 0.99 });
        for (const part of ["#board", "#controls"])
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        expect(await page.locator("#board").boundingBox()).toEqual(place);
        await inspect(name);
      }
      await expect(page.locator("html")).toHaveAttribute("lang", locale);

      await player.paste(KILLER, "Lunes");
      await player.write("r9c7", "1");
      await press("corner");
      await player.write("r1c1", "1234");
      await press("centre");
      await player.write("r1c2", "689");
      await press("colours");
      await player.write("r1c2", "4");
      await press("digit");
      await shows("1-play", page.locator(".chips"));
      await press("hint", "hintPlace", "hintTechnique");
      await expect(player.button(words.hintReason)).toBeVisible();
      await shows("2-stages", page.locator(".hint .prose").last());
      await press("hintReason");
      await shows("3-hint", page.locator(".hint .prose").first());
      await player.select("r1c6");
      await expect(page.locator(".chip").last()).toBeInViewport();

      await press("walk", "next", "next");
      await shows("4-walk", player.panel.locator(".prose"));
      await press("set");
      await expect(player.verdict).toHaveText(words.unique);
      await shows("5-set", player.verdict);
      await press("enter");
      await player.paste(`Anti-knight\n${KILLER.replace("26:", "27:")}`);
      await expect(player.verdict).toHaveText(words.none);
      await expect(player.notice).toBeInViewport();
      await shows("6-enter", player.verdict);

      const [puzzle] = (await server.ask("read", { puzzle: SMALL })).puzzles;
      await player.paste(linkTo(url, { puzzle, entries: SMALL_SOLUTION }));
      await expect(player.verdict).toHaveClass(/unique/);
      await shows("7-solved", player.verdict);
      for (const [at, key] of ["library", "share", "settings"].entries()) {
        await press(key);
        await inspect(`8${"abc"[at]}-${key}`);
      }
      await press("close", "play", "new");
      await inspect("9-new");
    });
  });
}

test("a long answer can take the place of the keys", async ({ player, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await player.paste(KILLER.replace("7: r1c8", "6: r1c8"), "Monday");
  const place = await page.locator("#board").boundingBox();
  await player.press("Show more of this");
  await expect(player.button("Mend")).toBeInViewport({ ratio: 0.99 });
  expect(await page.locator("#board").boundingBox()).toEqual(place);
  await player.inspect("expanded");
  await player.select("r1c8");
  await expect(player.button("7")).toBeInViewport();
  await player.inspect("collapsed");
});
