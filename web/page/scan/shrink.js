// Makes a picture small enough to send. The browser decodes a photograph far sooner than the engine.

import { Refusal } from "../engine.js";
import { LARGEST_FILE } from "../library/reading.js";
import { tell } from "./words.js";

const MOST_MEGAPIXELS = 50;
/** A grid that fills a third of its width still has cells of 59 pixels. */
const LONGEST_SIDE = 1600;
const READABLE = ["image/png", "image/jpeg", "image/webp"];

/**
 * From its header, without decoding it.
 * @param {Blob} file
 * @returns {Promise<number>}
 */
function pixelsOf(file) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** @param {Blob} file */
async function decoded(file) {
  const refuse = () => Promise.reject(new Refusal(tell("undecodable")));
  if ((await pixelsOf(file).catch(refuse)) > MOST_MEGAPIXELS * 1e6)
    throw new Refusal(tell("tooManyPixels", { most: MOST_MEGAPIXELS }));
  return createImageBitmap(file).catch(refuse);
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} side
 * @returns {Promise<Blob>}
 */
function asJpeg(bitmap, side) {
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.ceil(length * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "medium" }).fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
}

/**
 * Whether it is whole, and within the limit.
 * @param {Blob} file
 */
export async function isShowable(file) {
  const bitmap = await decoded(file).catch(() => undefined);
  bitmap?.close();
  return bitmap !== undefined;
}

/** @param {Blob} file */
export async function shrunk(file) {
  if (file.size <= LARGEST_FILE && READABLE.includes(file.type)) return file;
  const bitmap = await decoded(file);
  let small = await asJpeg(bitmap, LONGEST_SIDE);
  for (let side = 0.8 * LONGEST_SIDE; small.size > LARGEST_FILE; side *= 0.8)
    small = await asJpeg(bitmap, side);
  bitmap.close();
  return small;
}
