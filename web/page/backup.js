// The whole library as one file, to carry it to another browser or address.

import { download } from "./dom.js";
import { Refusal, ask } from "./engine.js";
import { VERSION, allWork, isWork, newWork, save, stateOf } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./store.js").Work} Work */

const MARK = "jaula-library";
/** More than any browser lets a page keep. */
const LARGEST_FILE = 2 ** 25;

export function exportLibrary() {
  const json = JSON.stringify({ format: MARK, version: VERSION, work: allWork() });
  // In ASCII, names survive an editor that saves the file in another encoding.
  const text = json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const day = new Date().toISOString().slice(0, 10);
  download(new Blob([text], { type: "application/json" }), `${MARK}-${day}.json`);
}

/**
 * @param {string | File} source
 * @returns {Promise<unknown[] | undefined>} Nothing, if it is no library.
 */
export async function readLibrary(source) {
  if (source instanceof File && source.size > LARGEST_FILE) return undefined;
  const text = source instanceof File ? await source.text() : source;
  if (!new RegExp(`"format"\\s*:\\s*"${MARK}"`).test(text)) return undefined;
  let library;
  try {
    library = JSON.parse(text);
  } catch (cause) {
    throw new Error(say("badLibrary"), { cause });
  }
  if (library.version > VERSION) throw new Error(say("newerLibrary"));
  if (!Array.isArray(library.work)) throw new Error(say("badLibrary"));
  return library.work;
}

/**
 * The work with its puzzle as the engine writes it, which is the only shape that the page can show.
 * @param {Work} work
 * @returns {Promise<Work | undefined>} Nothing, if it is damaged.
 */
async function checked(work) {
  try {
    const sound = { ...work, puzzle: (await ask("read", { puzzle: work.puzzle })).puzzles[0] };
    return isWork(sound) ? sound : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * Adds what this browser lacks. Nothing here is overwritten: where the two differ, both are kept.
 * @param {unknown[]} entries
 * @returns {Promise<string>} What was done, in words.
 */
export async function importLibrary(entries) {
  const states = new Set(allWork().map(stateOf));
  const counts = { added: 0, known: 0, damaged: 0 };
  for (const entry of entries) {
    const work = isWork(entry) && (states.has(stateOf(entry)) ? entry : await checked(entry));
    if (!work) counts.damaged += 1;
    else if (states.has(stateOf(work))) counts.known += 1;
    else if (save({ ...work, key: newWork(work.puzzle).key })) {
      states.add(stateOf(work));
      counts.added += 1;
    } else throw new Error(say("importFull", { count: counts.added }));
  }
  return [say("imported", counts), ...(counts.damaged > 0 ? [say("importDamaged", counts)] : [])].join(" ");
}
