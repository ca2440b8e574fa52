// Times pictures on the page, from the choice of the file to the verdict on its reading.
//
// node bench/pictures.js SLOWDOWN PICTURE...

import { Player } from "../tests/player.js";
import { summary } from "./common.js";
import { onSlowedPage } from "./slowed.js";

/** Milliseconds that a quick person takes to choose a file. */
const CHOOSING = 2000;
const [slowdown, ...pictures] = process.argv.slice(2);

await onSlowedPage("site", Number(slowdown), async (page) => {
  const [player, times] = [new Player(page), []];
  await page.locator("#board text.cage").first().waitFor();
  for (const picture of pictures) {
    await player.press("Puzzles");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("Choose a picture")]);
    await page.waitForTimeout(CHOOSING);
    const start = performance.now();
    await chooser.setFiles(picture);
    await page.waitForFunction(() => document.querySelector("#panel .verdict"));
    times.push(performance.now() - start);
  }
  console.log(`pictures: ${summary(times)}; the first ${times[0].toFixed(0)} ms`);
});
