// Typing a cage's sum, one digit at a time.

import { selectedCage, withSum } from "./cages.js";

/** Milliseconds after which a digit starts a new sum. */
const PATIENCE = 2000;

/** @param {import("../main.js").App} app */
export function sumTypist({ session, board }) {
  /**
   * The first digit of a sum, while a second may follow. It is in the history if it changed anything.
   * @type {{digit: number, until: number, isInHistory: boolean} | undefined}
   */
  let tens;
  const cages = () => session.work.puzzle.cages ?? [];

  /**
   * @param {number} sum 0 for none.
   * @param {number} patience
   */
  function write(sum, patience, continues = false) {
    // A number that another digit would take past every sum is whole, and the next one replaces it.
    const [before, size] = [session.work, Math.max(9, session.work.puzzle.size)];
    session.edit({ cages: withSum(cages(), board.selected, sum || undefined) }, continues);
    const [mayGoOn, until] = [sum >= 1 && 10 * sum <= (size * (size + 1)) / 2, performance.now() + patience];
    tens = mayGoOn ? { digit: sum, until, isInHistory: session.work !== before } : undefined;
  }

  return {
    /** @param {number} digit */
    type(digit) {
      if (tens && performance.now() < tens.until) write(10 * tens.digit + digit, PATIENCE, tens.isInHistory);
      else if (digit > 0) write(digit, PATIENCE);
    },
    /** Takes off the last digit. The cage stays, and what is left waits for another. */
    backspace() {
      const sum = selectedCage(cages(), board.selected)?.sum;
      if (sum) write(Math.floor(sum / 10), Infinity);
    },
    clear: () => write(0, 0),
    reset: () => (tens = undefined),
  };
}
