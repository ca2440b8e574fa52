// In strings, the digits 10 to 16 are the letters A to G. People see them as numbers.

export const SIZES = [9, 6, 4, 8, 12, 16];

const SYMBOLS = "123456789ABCDEFG";

/** @param {number} size */
export function symbols(size) {
  return SYMBOLS.slice(0, size);
}

/** @param {number} digit */
export function symbolOf(digit) {
  return SYMBOLS[digit - 1] ?? ".";
}

/** @param {string} symbol */
export function valueOf(symbol) {
  return SYMBOLS.indexOf(symbol) + 1;
}

/**
 * The digits of a string, as people write them.
 * @param {string} digits
 */
export function spelt(digits) {
  return [...digits].map((symbol) => String(valueOf(symbol)));
}
