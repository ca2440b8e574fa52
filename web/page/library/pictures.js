// The way to the reader of pictures, which is loaded on first use.

import { enterView } from "../edit/enter.js";
import { prepareReader } from "../host.js";
import { say } from "../words.js";

/**
 * The draft that was last read from a picture, with the view that shows both.
 * @type {{key?: string, view: import("../main.js").MakeView}}
 */
export const lastScan = { view: enterView };

/** @type {import("../main.js").MakeView} */
export function draftView(app) {
  return (lastScan.key === app.session.work.key ? lastScan.view : enterView)(app);
}

/**
 * @param {string | File} source
 * @returns {source is File & {type: `image/${string}`}}
 */
export function isPicture(source) {
  return source instanceof File && /^image\/(?!svg)/.test(source.type);
}

export function loadScanning() {
  prepareReader();
  return import("../scan/scan.js").catch((cause) => {
    throw new Error(say("notLoaded"), { cause });
  });
}
