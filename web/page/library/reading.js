// Turns pasted text, links and files into work.

import { Refusal, ask, sentence } from "../engine.js";
import { say } from "../words.js";
import { readLinks, toBase64 } from "../work/link.js";
import { asWork, newWork } from "../work/work.js";
import { isPicture, loadScanning } from "./pictures.js";

/**
 * @typedef {import("../work/work.js").Work} Work
 * @typedef {{rules?: string[], cages?: string}} Options What the person chose, to settle a doubt.
 * @typedef {NonNullable<import("../engine.js").Readings["choices"]>} Choices
 * @typedef {{works: Work[], notes: string[], choices: Choices, isLink?: boolean}} Found
 */

export const LARGEST_FILE = 2 ** 20;

/**
 * @param {import("../work/link.js").Linked} linked
 * @param {AbortSignal} signal
 */
async function linkedWork(linked, signal) {
  if (!linked.puzzle) throw new Refusal(say("badLink"));
  const [puzzle] = (await ask("read", { puzzle: linked.puzzle }, signal)).puzzles;
  const work = asWork({ ...newWork(puzzle), ...linked, puzzle });
  if (!work) throw new Refusal(say("badLink"));
  return work;
}

/**
 * @param {string | File} source
 * @param {Options} options
 * @param {AbortSignal} signal
 * @returns {Promise<Found>}
 */
export async function readSource(source, options, signal) {
  if (isPicture(source)) return (await loadScanning()).readPicture(source, signal);
  if (source instanceof File && source.size > LARGEST_FILE) throw new Refusal(say("fileTooLarge"));
  const links = readLinks(source instanceof File ? await source.text() : source);
  if (links.length > 0) {
    const works = [];
    for (const linked of links) works.push(await linkedWork(linked, signal));
    return { works, notes: [], choices: [], isLink: true };
  }
  const input =
    source instanceof File
      ? { file: toBase64(new Uint8Array(await source.arrayBuffer())) }
      : { puzzle: source };
  const request = { ...input, ...options, keep_going: true };
  const { puzzles, warnings, errors = [], choices = [] } = await ask("read", request, signal);
  return { works: puzzles.map(newWork), notes: [...errors, ...warnings].map(sentence), choices };
}
