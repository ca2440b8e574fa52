// Reads a puzzle from a picture.

import { Refusal, ask, sentence } from "../engine.js";
import { opening } from "../library/opening.js";
import { lastScan } from "../library/pictures.js";
import { notify } from "../ui/notice.js";
import { closeSheet } from "../ui/sheet.js";
import { say } from "../words.js";
import { toBase64 } from "../work/link.js";
import { remove } from "../work/store.js";
import { newWork } from "../work/work.js";
import { comparingView } from "./comparing.js";
import { openCorners } from "./corners.js";
import { isShowable, shrunk } from "./shrink.js";
import { tell } from "./words.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("../../package/index.js").Marked} Marked
 */

/**
 * @param {Blob} picture
 * @param {Marked | undefined} marked
 * @param {AbortSignal} signal
 */
async function scanned(picture, marked, signal) {
  const file = toBase64(new Uint8Array(await picture.arrayBuffer()));
  return ask("scan", { file, ...marked }, signal);
}

/**
 * For a picture among other files. One with a doubt stays a draft.
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<import("../library/reading.js").Found>}
 */
export async function readPicture(file, signal) {
  const { puzzle, doubts } = await scanned(await shrunk(file), undefined, signal);
  const work = { ...newWork(puzzle), draft: doubts.length > 0 || undefined };
  return { works: [work], notes: doubts.map(({ text }) => sentence(text)), choices: [] };
}

/**
 * Shows the reading of a picture over the picture.
 * @param {App} app
 * @param {Blob} file
 * @param {Marked} [marked]
 * @param {string} [replaced] The key of the draft that an earlier reading of it made.
 */
export function openPicture(app, file, marked, replaced) {
  closeSheet();
  notify("opening", tell("reading"), [[say("cancel"), () => opening.cancel()]]);
  /** @type {Blob | undefined} */
  let picture;

  /**
   * @param {Blob} shown
   * @param {Marked | undefined} start
   * @param {string | undefined} key
   */
  const mark = (shown, start, key) => openCorners(shown, start, (own) => openPicture(app, shown, own, key));

  const task = async (/** @type {AbortSignal} */ signal) => {
    const small = (picture = await shrunk(file));
    const scan = await scanned(small, marked, signal);
    const work = { ...newWork(scan.puzzle), draft: true };
    const markAgain = () => mark(small, { corners: scan.corners, size: scan.puzzle.size }, work.key);
    Object.assign(lastScan, { key: work.key, view: comparingView(scan, markAgain) });
    if (replaced) remove(replaced);
    app.open(work, "enter");
  };
  opening.run(task, async (error) => {
    const small = picture;
    if (!(error instanceof Refusal))
      return notify("opening", error.message, [
        [say("retry"), () => openPicture(app, file, marked, replaced)],
      ]);
    const canBeShown = small && (await isShowable(small));
    notify(
      "opening",
      error.message,
      canBeShown ? [[tell("markCorners"), () => mark(small, marked, replaced)]] : [],
    );
  });
}
