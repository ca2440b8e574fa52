// Keeps work in the browser. Each puzzle has keys of its own, so that browser tabs do not overwrite
// each other's; and its time has one, so that a running clock never writes over a digit. Work of
// another version is left as it is.

import { VERSION, asWork } from "./work.js";

/**
 * @typedef {import("./work.js").Work} Work
 * @typedef {keyof typeof SWITCHES} Switch
 */

/**
 * @typedef {object} Choices
 * @property {"en" | "es"} [language]
 * @property {"light" | "dark"} [theme]
 * @property {string} [kind] Of the last new puzzle, as is `grade`.
 * @property {import("./work.js").Grade} [grade]
 * @property {string} [current] The key of the last work.
 * @property {string} [paused] The key of the work whose timer is paused.
 * @property {string} [played] The key of the last work that was no draft.
 */

/** @typedef {Choices & Partial<Record<Switch, boolean>>} Settings */

/** With their defaults. */
export const SWITCHES = {
  automatic: false,
  clashes: true,
  equal: true,
  tidy: true,
  tinted: false,
  timer: true,
};
const [WORK, TIME, HISTORY] = ["jaula.work.", "jaula.time.", "jaula.history."];
const SETTINGS = "jaula.settings";
/** Histories are many times the size of their work. */
const MOST_HISTORIES = 5;

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Nothing removes it.
 * @returns Whether it was saved.
 */
function write(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix */
function keysUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** @type {Settings} */
export const settings = { ...read(SETTINGS) };

/** @param {Settings} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  // Another browser tab may have changed the rest.
  write(SETTINGS, { ...read(SETTINGS), ...changes, version: VERSION });
}

/** @param {Switch} name */
export function isOn(name) {
  return settings[name] ?? SWITCHES[name];
}

let hasAskedToKeep = false;

/** A browser may otherwise clear its storage when short of room. Some ask the person first. */
export function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/**
 * Short of room, the histories make way.
 * @param {Work} work
 * @returns Whether it was saved.
 */
export function save(work) {
  if (write(WORK + work.key, work)) return true;
  keysUnder(HISTORY).forEach((key) => write(HISTORY + key, undefined));
  return write(WORK + work.key, work);
}

/** @param {string} key */
export function remove(key) {
  for (const prefix of [WORK, TIME, HISTORY]) write(prefix + key, undefined);
}

/** @param {string | undefined} key */
export function savedWork(key) {
  return asWork(read(WORK + key));
}

/** The newest first. */
export function allWork() {
  return keysUnder(WORK)
    .flatMap((key) => savedWork(key) ?? [])
    .sort((a, b) => b.updated - a.updated);
}

/**
 * @param {string} key
 * @returns {number} The seconds played, before restarts too.
 */
export function savedTime(key) {
  return Number(read(TIME + key)) || 0;
}

/**
 * @param {string} key
 * @param {number} seconds
 */
export function saveTime(key, seconds) {
  write(TIME + key, seconds);
}

/**
 * @param {string} key
 * @returns {unknown}
 */
export function savedHistory(key) {
  return read(HISTORY + key);
}

/**
 * @param {string} key
 * @param {unknown} history
 */
export function saveHistory(key, history) {
  const others = keysUnder(HISTORY).filter((other) => other !== key);
  if (others.length >= MOST_HISTORIES) {
    const updated = (/** @type {string} */ other) => savedWork(other)?.updated ?? 0;
    const oldest = others.sort((a, b) => updated(b) - updated(a)).slice(MOST_HISTORIES - 1);
    oldest.forEach((other) => write(HISTORY + other, undefined));
  }
  // One that lags behind its work would undo too much.
  if (!write(HISTORY + key, history)) write(HISTORY + key, undefined);
}

/** @param {(key: string) => void} listener Called when another browser tab saves or removes some work. */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(WORK) && listener(key.slice(WORK.length)));
}
