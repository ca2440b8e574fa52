// Works the page as a person would: by mouse and keyboard, or by touch.

import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import axe from "axe-core";

/** Milliseconds within which two taps count as a double one. */
const DOUBLE_TAP = 400;

export class Player {
  constructor(page, hasTouch = false) {
    Object.assign(this, { page, hasTouch, tapped: Date.now() });
    this.verdict = page.locator(".verdict");
    this.panel = page.locator("#panel");
    this.notice = page.getByRole("alert");
    this.name = page.locator("#name");
    this.grade = page.locator("#grade");
    this.tally = page.locator("#tally");
  }

  async visit(url) {
    await this.page.goto(url);
    await expect(this.cell("r1c1")).toHaveAccessibleName(/r1c1/);
  }

  cell(name) {
    return this.page
      .getByRole("row")
      .nth(name[1] - 1)
      .getByRole("gridcell")
      .nth(name[3] - 1);
  }

  /** Expects what a screen reader says of a cell. */
  sees(name, pattern) {
    return expect(this.cell(name)).toHaveAccessibleName(pattern);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async hit(locator) {
    if (!this.hasTouch) return locator.click();
    await setTimeout(Math.max(0, this.tapped + DOUBLE_TAP - Date.now()));
    await locator.tap();
    this.tapped = Date.now();
  }

  async press(...names) {
    for (const name of names) await this.hit(this.button(name));
  }

  async type(digits) {
    if (!this.hasTouch) return this.page.keyboard.type(digits);
    for (const digit of digits) await this.button(digit).tap();
  }

  erase() {
    return this.hasTouch ? this.press("Erase") : this.page.keyboard.press("Backspace");
  }

  async write(cell, digits) {
    await this.select(cell);
    await this.type(digits);
  }

  async setting(label, isOn) {
    await this.press("Settings");
    await this.page.getByLabel(label).setChecked(isOn);
    await this.press("Close");
  }

  speakSpanish() {
    return this.press("Settings", "Español", "Cerrar");
  }

  newGrid(size) {
    return this.press("Grid…", `${size}×${size}`);
  }

  chooseMethod(method) {
    return this.page.getByLabel("Method").selectOption(method);
  }

  async chooseNew(kind, grade) {
    await this.press("New");
    await this.page.getByLabel("Grade").selectOption(grade);
    await this.page.getByLabel("Kind").selectOption(kind);
  }

  /** The work in the browser's storage. */
  saved() {
    return this.page.evaluate(() =>
      Object.entries(localStorage).flatMap(([key, json]) =>
        key.startsWith("jaula.work.") ? JSON.parse(json) : [],
      ),
    );
  }

  /** Pastes or drops text and files, given as `[name, content, type]`, where the focus is. */
  transfer(way, text, files = []) {
    return this.page.evaluate(
      ({ way, text, files }) => {
        const data = new DataTransfer();
        if (text) data.setData("text", text);
        for (const [name, content, type] of files)
          data.items.add(
            new File([Array.isArray(content) ? new Uint8Array(content) : content], name, { type }),
          );
        const event =
          way === "paste"
            ? new ClipboardEvent(way, { clipboardData: data, bubbles: true })
            : new DragEvent(way, { dataTransfer: data, bubbles: true });
        document.activeElement.dispatchEvent(event);
      },
      { way, text, files },
    );
  }

  /** Pastes `text` onto the page. With a name for it, waits until it is open. */
  async paste(text, name) {
    await this.transfer("paste", name ? `id: ${JSON.stringify(name)}\n${text}` : text);
    if (name) await expect(this.name).toHaveText(name);
  }

  /** The middles of the cells of a connected set, along a walk that stays inside it. */
  async walk(cells) {
    const [path, seen] = [[], new Set()];
    const visit = (cell) => {
      seen.add(cell);
      path.push(cell);
      for (const next of cells) {
        if (seen.has(next) || Math.abs(next[1] - cell[1]) + Math.abs(next[3] - cell[3]) !== 1) continue;
        visit(next);
        path.push(cell);
      }
    };
    visit(cells[0]);
    const size = await this.page.getByRole("row").count();
    const { x, y, width } = await this.page.getByRole("grid").boundingBox();
    return path.map((cell) => ({
      x: x + ((cell[3] - 0.5) * width) / size,
      y: y + ((cell[1] - 0.5) * width) / size,
    }));
  }

  async select(...cells) {
    if (cells.length === 1) return this.cell(cells[0])[this.hasTouch ? "tap" : "click"]();
    await this.dragThrough(await this.walk(cells));
  }

  async dragThrough([first, ...rest], rests = 0) {
    if (!this.hasTouch) {
      await this.page.mouse.move(first.x, first.y);
      await this.page.mouse.down();
      for (const { x, y } of rest) await this.page.mouse.move(x, y);
      return this.page.mouse.up();
    }
    this.tools ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      this.tools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    if (rests > 0) await this.page.waitForTimeout(rests);
    for (const point of rest) await touch("touchMove", point);
    await touch("touchEnd");
  }

  /** Checks the page as it stands, and with `$SCREENSHOTS` saves a picture of it there. */
  async inspect(name) {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => globalThis.axe.run({ preload: false }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const { width, height } = this.page.viewportSize();
    const overflowing = await this.page.evaluate(() =>
      [...document.querySelectorAll("html, #panel, button:not(#name, #more)")]
        .filter((one) => one.scrollWidth > one.clientWidth + 1)
        .map((one) => one.id || one.textContent.slice(0, 40)),
    );
    expect(overflowing).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}x${height}-${name}.png` });
  }
}
