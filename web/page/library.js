// Where puzzles come from: the generator, pasted text and files, and saved work.

import { exportLibrary, importLibrary, readLibrary } from "./backup.js";
import { button, card, fill, html, labelled, menu } from "./dom.js";
import { Latest, ask } from "./engine.js";
import { readLink, toBase64 } from "./link.js";
import { nameOf, notify } from "./session.js";
import {
  GRADES,
  allWork,
  askToKeep,
  changeSettings,
  isProgress,
  newWork,
  remove,
  save,
  settings,
  stateOf,
} from "./store.js";
import { language, say } from "./words.js";

/**
 * @typedef {import("./main.js").App} App
 * @typedef {import("./store.js").Work} Work
 */

const LARGEST_FILE = 2 ** 20;
const KINDS = /** @type {const} */ (["killer", "hyper", "hyper-killer"]);
/** Whatever was asked for last is what opens. */
const opening = new Latest();

/**
 * @param {App} app
 * @param {string} kind A kind, or the size of a small killer.
 * @param {string} grade
 * @param {() => void} onEnd
 */
export function generate({ session }, kind, grade, onEnd = () => {}) {
  const request = Number(kind) ? { kind: "killer", size: Number(kind), grade } : { kind, grade };
  opening.run(async (signal) => {
    const puzzle = await ask("generate", request, signal).finally(onEnd);
    notify();
    session.open({ ...newWork(puzzle), grade });
  }, notify);
}

/**
 * Saved work just like `work`, if there is any; with `isBare`, whatever its progress.
 * @param {Work} work
 * @param {boolean} isBare
 */
function existing(work, isBare) {
  const state = isBare ? (/** @type {Work} */ { puzzle }) => JSON.stringify(puzzle) : stateOf;
  return allWork().find((other) => state(other) === state(work)) ?? work;
}

/**
 * Opens one of the page's own links or library files, or anything that the engine reads.
 * @param {App} app
 * @param {string | File} source
 * @param {() => void} onFailure
 */
export function openFrom(app, source, onFailure = () => {}) {
  const task = async (/** @type {AbortSignal} */ signal) => {
    const library = await readLibrary(source);
    if (library) {
      askToKeep();
      return notify(await importLibrary(library).finally(() => app.go("library")));
    }
    if (source instanceof File && source.size > LARGEST_FILE) throw new Error(say("fileTooLarge"));
    const linked = typeof source === "string" ? readLink(source) : undefined;
    const request =
      source instanceof File
        ? { file: toBase64(new Uint8Array(await source.arrayBuffer())) }
        : { puzzle: linked?.puzzle ?? source };
    const { puzzles, warnings } = await ask("read", request, signal);
    const works = puzzles.map(newWork);
    const progress = Object.entries(linked ?? {}).filter(
      ([key, part]) => key !== "puzzle" && part !== undefined,
    );
    Object.assign(works[0], Object.fromEntries(progress));
    if (!isProgress(works[0], puzzles[0].size)) throw new Error(say("badLink"));
    const [first, ...others] = works.map((work) => existing(work, progress.length === 0));
    const notes = [...warnings, ...(others.length > 0 ? [say("openedMany", { count: works.length })] : [])];
    notify((others.every(save) ? notes : [say("notSaved")]).join("\n"));
    app.session.open(first);
    if (!linked && ["enter", "set"].includes(app.tab())) return;
    app.go("play");
    if (linked) return;
    // A puzzle with a slip goes where the slip can be seen and mended.
    const { solutions, complete } = await ask("solve", { puzzle: first.puzzle }, signal);
    const isFaulty = solutions.length > 1 || (complete && solutions.length === 0);
    if (isFaulty && app.session.work.key === first.key && app.tab() === "play") app.go("enter");
  };
  opening.run(task, (error) => {
    notify(error);
    onFailure();
  });
}

/** @param {App} app */
export function newPuzzleCard(app) {
  /** @type {[string, string][]} */
  const kinds = KINDS.map((kind) => [kind, say(kind)]);
  kinds.push(["6", say("small", { size: 6 })], ["4", say("small", { size: 4 })]);
  const kind = menu(kinds, settings.kind ?? "killer");
  const grade = menu(
    GRADES.map((name) => [name, say(name)]),
    settings.grade ?? "easy",
  );
  // A 4×4 killer is too small to be anything but easy.
  const limitGrades = () => {
    grade.disabled = kind.value === "4";
    if (grade.disabled) grade.value = "easy";
  };
  limitGrades();
  kind.addEventListener("change", limitGrades);
  const start = button(say("start"), () => {
    changeSettings({ kind: kind.value, grade: grade.value });
    fill(start, say("working"));
    generate(app, kind.value, grade.value, () => fill(start, say("start")));
  });
  return card(
    say("newPuzzle"),
    html("div", { class: "row even" }, labelled(say("kind"), kind), labelled(say("grade"), grade)),
    start,
  );
}

/** @param {App} app */
function filePicker(app) {
  const file = html("input", { type: "file" });
  file.addEventListener("change", () => {
    if (file.files?.[0]) openFrom(app, file.files[0]);
    file.value = "";
  });
  return file;
}

/** @param {App} app */
function movingCard(app) {
  const file = filePicker(app);
  return card(
    say("moving"),
    html("p", { class: "muted" }, say("movingHelp")),
    html(
      "div",
      { class: "row even" },
      button(say("exportAll"), exportLibrary),
      button(say("importAll"), () => file.click()),
    ),
  );
}

/** @param {App} app */
export function openCard(app) {
  const text = html("textarea", { rows: 3, spellcheck: "false" });
  return card(
    say("open"),
    labelled(say("paste"), text),
    button(say("openIt"), () => openFrom(app, text.value)),
    labelled(say("file"), filePicker(app)),
  );
}

/** @type {import("./main.js").MakeView} */
export function libraryView(app) {
  const { session } = app;
  const list = html("ul", { class: "stack" });

  /** @param {Work} work */
  function item(work) {
    const [name, isOpen] = [nameOf(work), work.key === session.work.key];
    const filled = [...work.entries].filter(
      (digit, at) => digit !== "." || /\d/.test(work.puzzle.givens?.[at] ?? ""),
    );
    const percent = Math.round((100 * filled.length) / work.entries.length);
    const date = new Date(work.updated).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const open = button(
      name,
      () => {
        session.open(work);
        app.go("play");
      },
      { "aria-current": isOpen && "true" },
    );
    open.append(html("br"), html("span", { class: "muted" }, `${date} · ${say("progress", { percent })}`));
    const drop = button(
      say("remove"),
      () => {
        if (!confirm(say("confirmRemove", { name }))) return;
        remove(work);
        if (isOpen) session.open(allWork()[0] ?? newWork({ size: 9 }));
        showList();
      },
      { "aria-label": say("removeNamed", { name }) },
    );
    return html("li", { class: "item" }, open, drop);
  }

  function showList() {
    fill(list, ...allWork().map(item));
  }

  return {
    elements: [card(say("saved"), list), openCard(app), movingCard(app)],
    picture: () => ({ digits: session.digits }),
    update: (change) => change === "puzzle" && showList(),
  };
}
