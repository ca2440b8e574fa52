// Opens what is pasted, dropped or picked, and links.

import { Latest, Refusal, ask } from "../engine.js";
import { labelled, singleButton } from "../ui/controls.js";
import { aside, evenRow, html } from "../ui/dom.js";
import { isTouchScreen } from "../ui/help.js";
import { notify } from "../ui/notice.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { say } from "../words.js";
import { importLibrary, readLibrary } from "../work/backup.js";
import { nameOf } from "../work/names.js";
import { allWork, askToKeep, remove, save, savedWork } from "../work/store.js";
import { cluesOf, hasProgress, isBlank } from "../work/work.js";
import { isPicture, loadScanning } from "./pictures.js";
import { readSource } from "./reading.js";
import { isPassedOver, twinOf } from "./twins.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("../work/work.js").Work} Work
 * @typedef {import("./reading.js").Found & {isLibrary?: boolean}} Found
 * @typedef {import("./reading.js").Options} Options
 * @typedef {import("../ui/notice.js").Offer} Offer
 */

const MOST_NOTES = 8;
/** Seconds for a look at whether a puzzle has one solution. */
const QUICK_LOOK = 1;

/** Whatever was asked for last is what opens. */
export const opening = new Latest();
/** It outlasts a refusal, and a change of tab or language. */
let typedText = "";

/**
 * One source that is refused does not keep the others out.
 * @param {(string | File)[]} sources
 * @param {Options} options
 * @param {AbortSignal} signal
 */
async function readAll(sources, options, signal) {
  /** @type {Found} */
  const all = { works: [], notes: [], choices: [] };
  for (const source of sources) {
    const { works, notes, choices, ...kind } = await readOne(source, options, signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { works: [], notes: [error.message], choices: [] };
    });
    const name = source instanceof File && sources.length > 1 ? `${source.name}: ` : "";
    all.works.push(...works);
    all.notes.push(...notes.map((note) => name + note));
    all.choices.push(...choices.filter(({ label }) => !all.choices.some((known) => known.label === label)));
    Object.assign(all, kind);
  }
  return all;
}

/**
 * @param {string | File} source
 * @param {Options} options
 * @param {AbortSignal} signal
 * @returns {Promise<Found>}
 */
async function readOne(source, options, signal) {
  const library = await readLibrary(source);
  if (!library) return readSource(source, options, signal);
  askToKeep();
  return { works: [], notes: [await importLibrary(library)], choices: [], isLibrary: true };
}

/**
 * Saves the works that are new here.
 * @param {Work[]} works
 * @returns The twin of each, and those that were added.
 */
function shelve(works) {
  const saved = allWork();
  const twins = works.map((work) => {
    const twin = twinOf(work, saved);
    if (twin === work) saved.push(work);
    return twin;
  });
  const kept = twins.filter((work) => !isBlank(work));
  return { twins, added: works.filter((work) => kept.includes(work)), areSaved: kept.every(save) };
}

/**
 * A puzzle with a slip goes where the slip can be seen and mended.
 * @param {App} app
 * @param {Work} work
 * @param {AbortSignal} signal
 * @returns {Promise<import("../main.js").Tab>}
 */
async function tabFor(app, work, signal) {
  if (["enter", "set"].includes(app.tab())) return app.tab();
  if (hasProgress(work)) return "play";
  const { solutions, complete } = await ask("solve", { puzzle: work.puzzle, timeout: QUICK_LOOK }, signal);
  return solutions.length > 1 || (complete && solutions.length === 0) ? "enter" : "play";
}

/**
 * Takes back what a reading added, unless it has been worked on since.
 * @param {Work[]} added
 */
function unshelve(added) {
  for (const { key, puzzle } of added) {
    const now = savedWork(key);
    if (now && !hasProgress(now) && cluesOf(now.puzzle) === cluesOf(puzzle)) remove(key);
  }
}

/** @param {string[]} notes */
function shortened(notes) {
  const rest = notes.length - MOST_NOTES;
  return rest > 1 ? [...notes.slice(0, MOST_NOTES), say("moreNotes", { count: rest })] : notes;
}

/**
 * Opens the page's own links and library files, and anything that the engine reads.
 * @param {App} app
 * @param {(string | File)[]} sources
 * @param {Options} options
 */
export function openFrom(app, sources, options = {}) {
  closeSheet();
  const task = async (/** @type {AbortSignal} */ signal) => {
    if (sources.length === 1 && isPicture(sources[0])) {
      const { openPicture } = await loadScanning();
      return signal.aborted || openPicture(app, sources[0]);
    }
    const { works, notes, choices, isLink, isLibrary } = await readAll(sources, options, signal);
    const goesToPlay = isLink && !works.slice(0, 1).some(isBlank);
    const tab =
      works.length === 0 || goesToPlay ? "play" : await tabFor(app, twinOf(works[0], allWork()), signal);
    // What is new and goes to an editor is edited in place.
    if (tab !== "play") works[0].draft = true;
    const { twins, added, areSaved } = shelve(works);
    /** @type {Offer[]} */
    const offers = choices.map(({ label, option, value }) => [
      label,
      () => {
        unshelve(added);
        const chosen = option === "rules" ? [...(options.rules ?? []), value] : value;
        openFrom(app, sources, { ...options, [option]: chosen });
      },
    ]);
    const news = areSaved ? [] : [say("notSaved")];
    if (works.length > 1)
      news.push(say("imported", { added: added.length, known: works.length - added.length }));
    if (works.length > 0) {
      const [[incoming], [work]] = [works, twins];
      if (isPassedOver(incoming, work)) {
        news.push(say("ownWork"));
        offers.push([say("openLinked"), () => app.open(incoming, "play")]);
      } else if (incoming.puzzle.id !== undefined && incoming.puzzle.id !== work.puzzle.id)
        news.push(say("knownAs", { name: nameOf(work) }));
      app.open(work, tab);
    } else if (isLibrary || hasNothingToShow(app)) app.go("library");
    notify("opening", [...news, ...shortened(notes)].join("\n"), offers);
  };
  opening.run(task, (error) => {
    if (hasNothingToShow(app)) app.go("library");
    notify("opening", error.message, [[say("retry"), () => openFrom(app, sources, options)]]);
  });
}

/**
 * As when the page was started with a link that does not open.
 * @param {App} app
 */
function hasNothingToShow(app) {
  return app.tab() === "play" && isBlank(app.session.work);
}

/**
 * @param {App} app
 * @param {string} address The page's own, which has something after a `#`.
 */
export function openAddress(app, address) {
  // A link that was cut off before its version is a damaged link too.
  openFrom(app, [/#v\d+\.e[wy]/.test(address) ? address : "#v1."]);
}

/**
 * @param {App} app
 * @param {string} label
 * @param {import("../ui/dom.js").Attributes} kind What the picker offers.
 */
export function fileButton(app, label, kind = { multiple: true }) {
  const picker = html("input", { type: "file", ...kind });
  picker.addEventListener("change", () => {
    if (picker.files?.length) openFrom(app, [...picker.files]);
    picker.value = "";
  });
  return singleButton(label, () => picker.click());
}

/**
 * A phone's own picker offers its camera too, but not on every phone.
 * @param {App} app
 */
export function pictureButtons(app) {
  const camera = { accept: "image/*", capture: "environment" };
  const buttons = [
    ...(isTouchScreen() ? [fileButton(app, say("takePhoto"), camera)] : []),
    fileButton(app, say("choosePicture"), { accept: "image/*" }),
  ];
  // The reader can load while the person aims or chooses.
  buttons.forEach((one) => one.addEventListener("click", () => loadScanning().catch(() => {})));
  return buttons;
}

/** @param {App} app */
export function openOpeningSheet(app) {
  const text = html("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" }, typedText);
  text.addEventListener("input", () => (typedText = text.value));
  openSheet(
    say("open"),
    evenRow(...pictureButtons(app)),
    labelled(say("paste"), text),
    evenRow(
      fileButton(app, say("file")),
      singleButton(say("openIt"), () => openFrom(app, [text.value]), { class: "primary" }),
    ),
    !isTouchScreen() && aside(say("pasteAnywhere")),
  );
}
