// Setting a puzzle: after each edit, its verdict, its candidates and its grade.

import { Latest, ask } from "../engine.js";
import { iconButton } from "../ui/controls.js";
import { aside, fill, html, liveRegion, prose } from "../ui/dom.js";
import { help } from "../ui/help.js";
import { failure } from "../ui/notice.js";
import { scrollToTop } from "../ui/panel.js";
import { say } from "../words.js";
import { editor } from "./editor.js";
import { faultList, piecesRemarks, suspects, verdict } from "./findings.js";

const FIRST_SOLUTIONS = 50;
const MOST_SOLUTIONS = 10_000;

/**
 * Pages through the solutions of an open puzzle, and asks for more as it nears their end.
 * @param {import("../engine.js").Puzzle} puzzle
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
    iconButton("back", say("back"), () => turn(at - 1)),
    iconButton("next", say("next"), () => turn(at + 1)),
  );
}

/** @type {import("../main.js").MakeView} */
export function setView(app) {
  const { session, redraw } = app;
  const [editing, judging, findings, remarks] = [editor(app), new Latest(), liveRegion(), liveRegion()];
  /** @type {import("../board/board.js").Picture} */
  let picture = {};

  /** @param {import("../board/board.js").Picture} changes */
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
      fill(rest, aside(say(areAll ? "candidatesShown" : "candidatesPartial")));
    } else if (status === "none") {
      const { problems } = await ask("check", { puzzle }, signal);
      paint({ tints: { fault: suspects(problems) } });
      fill(rest, faultList(app, problems));
    }
  }

  return {
    isWritable: true,
    actions: editing.actions,
    panel: [findings, remarks, editing.rules, help("edit")],
    controls: editing.controls,
    picture: () => picture,
    update(change) {
      editing.update(change);
      if (change === "layout") fill(remarks, ...piecesRemarks(session.layout));
      if (change !== "puzzle") return;
      picture = {};
      fill(findings, html("p", { class: "verdict" }, say("working")));
      scrollToTop();
      judging.run(judge, (error) => {
        picture = {};
        fill(findings, failure(error, app.refresh));
        redraw();
      });
    },
    key: editing.key,
    close: () => judging.cancel(),
  };
}
