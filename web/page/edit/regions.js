// Drawing jigsaw regions, one at a time, so that they always tile the grid.

import { boxes } from "../board/cells.js";

/**
 * Makes `cells` a region, in place of the one that has most of them. The other regions that give up
 * cells get as many of that one's, so those that were drawn before stay as they are.
 * @param {import("../engine.js").Puzzle} puzzle
 * @param {string[]} cells As many as a region has.
 */
export function withRegion({ size, regions = boxes(size) }, cells) {
  const rests = regions.map((region) => region.filter((cell) => !cells.includes(cell)));
  const [spare] = [...rests].sort((a, b) => a.length - b.length);
  return rests.map((rest) => (rest === spare ? cells : [...rest, ...spare.splice(0, size - rest.length)]));
}
