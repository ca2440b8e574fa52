// The whole library as one file, to carry it to another browser or address.

import { Refusal, ask } from "../engine.js";
import { download } from "../ui/dom.js";
import { say } from "../words.js";
import { allWork, save, saveTime, savedTime } from "./store.js";
import { VERSION, asWork, cluesOf, newKey, progressOf } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

const MARK = "jaula-library";
/** More than any browser lets a page keep. */
const LARGEST_FILE = 2 ** 25;

export function exportLibrary() {
  const work = allWork().map((one) => ({ ...one, seconds: savedTime(one.key) }));
  const json = JSON.stringify({ format: MARK, version: VERSION, work });
  // In ASCII, names survive an editor that saves the file in another encoding.
  const text = json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const day = new Date().toISOString().slice(0, 10);
  download(new Blob([text], { type: "application/json" }), `${MARK}-${day}.json`);
}

/**
 * @param {string | File} source
 * @returns {Promise<any[] | undefined>} Nothing, if it is no library.
 */
export async function readLibrary(source) {
  if (source instanceof File && source.size > LARGEST_FILE) return undefined;
  const text = source instanceof File ? await source.text() : source;
  if (!new RegExp(`"format"\\s*:\\s*"${MARK}"`).test(text)) return undefined;
  let library;
  try {
    library = JSON.parse(text);
  } catch (cause) {
    throw new Refusal(say("badLibrary"), { cause });
  }
  if (library.version > VERSION) throw new Refusal(say("newerLibrary"));
  if (!Array.isArray(library.work)) throw new Refusal(say("badLibrary"));
  return library.work;
}

/**
 * The work with its puzzle as the engine writes it, which is the only shape that the page can show.
 * @param {Work} work
 * @returns {Promise<Work | undefined>} Nothing, if it is damaged.
 */
async function checked(work) {
  try {
    return asWork({ ...work, puzzle: (await ask("read", { puzzle: work.puzzle })).puzzles[0] });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * What makes two pieces of work the same.
 * @param {Work} work
 */
function stateOf(work) {
  return JSON.stringify([work.puzzle.id, cluesOf(work.puzzle), progressOf(work)]);
}

/**
 * Adds what this browser lacks. Nothing here is overwritten: where the two differ, both are kept.
 * @param {any[]} entries
 * @returns {Promise<string>} What was done, in words.
 */
export async function importLibrary(entries) {
  const states = new Set(allWork().map(stateOf));
  const counts = { added: 0, known: 0, damaged: 0 };
  for (const entry of entries) {
    const { seconds, ...rest } = entry ?? {};
    const [shaped, key] = [asWork(rest), newKey()];
    const work = shaped && (await checked(shaped));
    if (!work) counts.damaged += 1;
    else if (states.has(stateOf(work))) counts.known += 1;
    else if (save({ ...work, key })) {
      if (seconds > 0) saveTime(key, Number(seconds));
      states.add(stateOf(work));
      counts.added += 1;
    } else return say("importFull", { count: counts.added });
  }
  return [say("imported", counts), ...(counts.damaged > 0 ? [say("importDamaged", counts)] : [])].join(" ");
}
