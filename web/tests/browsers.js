// The main flows in Firefox or WebKit, over WebDriver, on the server and on the static site.
//
// node tests/browsers.js firefox            needs firefox-esr or firefox, and geckodriver
// xvfb-run node tests/browsers.js webkit    needs WebKitWebDriver

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Builder, By, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../playwright.config.js";
import { hostSite } from "./static-host.js";
import { KILLER, SMALL, SMALL_SOLUTION, startServer } from "./support.js";

const PATIENCE = 30_000;
const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: onPath("firefox-esr") ?? onPath("firefox"), args: ["-headless"] },
    },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
const { driver: program, capabilities } = BROWSERS[process.argv[2]];

let browser;

/** Waits until `act` no longer throws, since the page may be making that part anew. */
async function eventually(act) {
  for (const end = Date.now() + PATIENCE; ; await browser.sleep(100)) {
    try {
      return await act();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

const find = (selector) => browser.findElement(By.css(selector));
const cell = (name) => find(`[role=row]:nth-child(${name[1]}) > :nth-child(${name[3]})`);
const type = (...keys) =>
  browser
    .actions()
    .sendKeys(...keys)
    .perform();
const shows = (selector, pattern) =>
  eventually(async () => assert.match(await find(selector).getAttribute("textContent"), pattern));
const sees = (name, pattern) =>
  eventually(async () => assert.match(await cell(name).getAttribute("aria-label"), pattern));

async function press(...names) {
  for (const name of names) {
    const path = `//button[normalize-space() = "${name}" or @aria-label = "${name}"]`;
    const open = By.xpath(`//dialog[@open]${path} | //body[not(dialog[@open])]/*[not(self::dialog)]${path}`);
    await eventually(() => browser.findElement(open).click());
    // Or two presses of one button would be a double click.
    await browser.sleep(550);
  }
}

async function drag(from, to) {
  const [start, end] = [{ origin: await cell(from) }, { origin: await cell(to) }];
  await browser.actions().move(start).press().move(end).release().perform();
}

async function open(text, name) {
  await press("Puzzles", "Open…");
  await browser.executeScript(
    "arguments[0].value = arguments[1]",
    await find("textarea"),
    `id: ${name}\n${text}`,
  );
  await press("Open");
  await shows("#name", new RegExp(name));
}

for (const [door, start] of Object.entries({ server: startServer, site: hostSite })) {
  describe(`${process.argv[2]}, ${door}`, () => {
    let [host, service] = [];
    before(async () => {
      const port = await findFreePort();
      [host, service] = [
        await start(),
        new DriverService(onPath(program), { port, args: [`--port=${port}`], loopback: true }),
      ];
      browser = await new Builder()
        .usingServer(await service.start())
        .withCapabilities(capabilities)
        .build();
      await browser.manage().window().setRect({ width: 1200, height: 900 });
      await browser.get(host.url);
    });
    after(async () => {
      await browser?.quit();
      await Promise.all([service.kill(), host.stop()]);
    });

    test("a first visit plays, and undo outlasts a reload", async () => {
      await sees("r1c1", /cage/);
      await type("5", Key.ARROW_RIGHT, "c", "1", "2");
      await sees("r1c2", /marks 1 2/);
      await browser.navigate().refresh();
      await sees("r1c1", /: 5/);
      await press("Undo");
      await sees("r1c2", /marks 1;/);
    });

    test("a puzzle opens, with its combinations, a hint and a walkthrough", async () => {
      await open(KILLER, "Monday");
      await drag("r1c4", "r1c6");
      await shows("#panel", /These 3 cells add up to|not fixed/);
      await cell("r1c6").click();
      await shows("#panel", /Cage of 6:\s*15\s*24/);
      await press("Hint", "Where to look?", "Which technique?", "Show the reason", "Write it in");
      await sees("r9c7", /: 1;/);
      await press("Solution", "Next");
      await shows("#panel", /2 of \d+/);
    });

    test("a cage is drawn, and a slip mended", async () => {
      await press("Enter");
      await drag("r1c1", "r1c3");
      await type("1", "2", Key.BACK_SPACE, "5");
      await sees("r1c2", /cage of 15 on r1c1 r1c2 r1c3/);
      await open(KILLER.replace("26:", "27:"), "Slip");
      await shows(".verdict", /No solution/);
      await press("Mend");
      await shows(".verdict", /One solution/);
      await press("Set");
      await shows("#panel", /Grade: medium/);
    });

    test("a puzzle is solved, and its link opens it", async () => {
      await open(SMALL, "Small");
      await cell("r1c1").click();
      for (const row of SMALL_SOLUTION.match(/..../g))
        await type(...[...row].flatMap((digit) => [digit, Key.ARROW_RIGHT]), Key.ARROW_DOWN);
      await shows(".verdict", /Solved/);
      await press("Share");
      const link = await find("input[type=text]").getAttribute("value");
      await press("Puzzles", "Hard");
      await shows("#name", /Daily/);
      await browser.get(link);
      await shows("#name", /Small/);
    });

    test("the library deletes and undoes, and the page speaks Spanish", async () => {
      await press("Puzzles");
      await find(".shelf-head input").click();
      await find(".shelf-head button").click();
      await shows("#panel", /Nothing yet/);
      await press("Undo that");
      await shows("#panel", /Monday/);
      await press("Settings", "Español", "Oscuro", "Cerrar", "Jugar");
      await shows(".verdict", /Resuelto/);
    });
  });
}
