// Setting a puzzle: after each edit, its verdict, its candidates and its grade.

import { button, fill, html, liveRegion, prose } from "./dom.js";
import { editor, problemList, verdict } from "./editor.js";
import { Latest, ask } from "./engine.js";
import { say } from "./words.js";

const FIRST_SOLUTIONS = 50;
const MOST_SOLUTIONS = 10_000;

/**
 * Pages through the solutions of an open puzzle, and asks for more as it nears their end.
 * @param {import("./engine.js").Puzzle} puzzle
 * @param {AbortSignal} signal
 * @param {(solution: string | undefined) => void} onTurn
 */
function solutionPager(puzzle, signal, onTurn) {
  /** @type {string[]} */
  let solutions = [];
  let [at, isComplete] = [-1, false];
  const [loading, label] = [new Latest(), html("span", { class: "muted" }, say("solutions"))];
  signal.addEventListener("abort", () => loading.cancel());

  /** @param {number} to -1 is the candidates again. */
  const turn = (to) =>
    loading.run(
      async (own) => {
        if (to >= solutions.length && !isComplete) {
          const limit = Math.min(MOST_SOLUTIONS, Math.max(FIRST_SOLUTIONS, 4 * solutions.length));
          const found = await ask("solve", { puzzle, limit }, own);
          [solutions, isComplete] = [[...new Set([...solutions, ...found.solutions])], found.complete];
        }
        at = Math.max(-1, Math.min(to, solutions.length - 1));
        const numbers = { number: at + 1, count: solutions.length };
        fill(label, at < 0 ? say("solutions") : say(isComplete ? "solutionOf" : "solutionOfMany", numbers));
        onTurn(solutions[at]);
      },
      (error) => fill(label, error.message),
    );

  return html(
    "div",
    { class: "item" },
    label,
    button(say("back"), () => turn(at - 1)),
    button(say("next"), () => turn(at + 1)),
  );
}

/** @type {import("./main.js").MakeView} */
export function setView(app) {
  const { session, redraw } = app;
  const [editing, judging, findings] = [editor(app), new Latest(), liveRegion()];
  /** @type {import("./board.js").Picture} */
  let picture = {};

  /** @param {import("./board.js").Picture} changes */
  function paint(changes) {
    picture = { ...picture, ...changes };
    redraw();
  }

  /** The quick verdict comes first, and what takes longer after it. */
  async function judge(/** @type {AbortSignal} */ signal) {
    const { puzzle } = session.work;
    const { solutions, complete } = await ask("solve", { puzzle }, signal);
    const status =
      solutions.length > 1 ? "several" : complete ? (solutions.length === 1 ? "unique" : "none") : null;
    const rest = html("div", { class: "stack" }, status && prose(say("working")));
    const pager = status === "several" && solutionPager(puzzle, signal, (digits) => paint({ digits }));
    fill(findings, verdict(status), pager, rest);
    if (status === "unique") {
      paint({ candidates: [...solutions[0]] });
      fill(rest, prose((await ask("grade", { puzzle }, signal)).text));
    } else if (status === "several") {
      const { candidates, complete: areAll } = await ask("candidates", { puzzle }, signal);
      if (areAll) paint({ candidates });
      fill(rest, html("p", { class: "muted" }, say(areAll ? "candidatesShown" : "candidatesPartial")));
    } else if (status === "none") {
      const { problems } = await ask("check", { puzzle }, signal);
      paint({ tints: { fault: problems[0]?.cells ?? [] } });
      fill(rest, problemList(app, problems));
    }
  }

  return {
    isWritable: true,
    elements: [editing.tools, html("section", {}, findings), editing.details],
    picture: () => picture,
    update(change) {
      editing.update(change);
      if (change !== "puzzle") return;
      picture = {};
      fill(findings, html("p", { class: "verdict" }, say("working")));
      judging.run(judge, (error) => fill(findings, prose(error.message)));
    },
    key: editing.key,
    close: () => judging.cancel(),
  };
}
