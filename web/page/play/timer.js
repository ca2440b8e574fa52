// The clock. It runs while an unsolved puzzle is in view, and a pause hides the grid.

import { button } from "../ui/controls.js";
import { fill, html, withAttributes } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { clockText } from "../work/names.js";
import { changeSettings, isOn, saveTime, savedTime, settings } from "../work/store.js";

const TICK = 250;
/** A longer wait for a tick means that the device slept. */
const LONGEST_TICK = 5000;

/**
 * @param {import("../main.js").App} app
 * @param {() => void} onPause Called when a pause starts or ends.
 */
export function timer({ session, board }, onPause) {
  const { key } = session.work;
  const [symbol, reading] = [html("span"), html("span", { role: "timer" })];
  const element = button([symbol, reading], toggle, { class: "clock", hidden: !isOn("timer") });
  let [seconds, lastTick, isStopped] = [savedTime(key), performance.now(), !session.digits.includes(".")];

  const isPaused = () => settings.paused === key;
  const text = () => clockText(Math.max(0, seconds - (session.work.restarted ?? 0)));

  function tick() {
    const passed = performance.now() - lastTick;
    lastTick += passed;
    if (!isStopped && !isPaused() && !document.hidden && passed < LONGEST_TICK) seconds += passed / 1000;
    // Another window may have been playing it.
    seconds = Math.max(seconds, savedTime(key));
    if (Math.floor(seconds) > savedTime(key)) saveTime(key, Math.floor(seconds));
    if (reading.textContent !== text()) fill(reading, text());
  }

  function show() {
    const label = say(isPaused() ? "resume" : "pause");
    fill(withAttributes(symbol, { role: "img", "aria-label": label }), icon(isPaused() ? "resume" : "pause"));
    element.title = label;
    const resume = button(say("resume"), toggle, { class: "primary" });
    board.cover(
      isPaused() ? html("div", { class: "stack" }, html("h2", {}, say("paused")), resume) : undefined,
    );
    tick();
  }

  function toggle() {
    tick();
    changeSettings({ paused: isPaused() ? undefined : key });
    show();
    onPause();
  }

  const ticking = setInterval(tick, TICK);
  show();
  return {
    element,
    text,
    toggle,
    isPaused,
    seconds: () => seconds,
    /** @param {boolean} isSolved */
    stopIf(isSolved) {
      tick();
      isStopped = isSolved;
      symbol.hidden = isSolved;
    },
    close() {
      clearInterval(ticking);
      board.cover();
    },
  };
}
