// Entering a printed puzzle, and finding the slip in it.

import { button, fill, html, liveRegion, prose } from "./dom.js";
import { editor, problemList, verdict } from "./editor.js";
import { Latest, ask } from "./engine.js";
import { openCard } from "./library.js";
import { say } from "./words.js";

/** @type {import("./main.js").MakeView} */
export function enterView(app) {
  const { session, redraw } = app;
  const [editing, checking, findings] = [editor(app), new Latest(), liveRegion()];
  /** @type {string[]} */
  let faulty = [];

  /**
   * @param {import("./engine.js").Problem[]} problems
   * @param {import("./dom.js").Child[]} children
   */
  function show(problems, ...children) {
    faulty = problems.find(({ cells }) => cells.length > 0)?.cells ?? [];
    fill(findings, ...children);
    redraw();
  }

  function check() {
    show([], prose(say("working")));
    const task = async (/** @type {AbortSignal} */ signal) => {
      const { status, problems } = await ask("check", { puzzle: session.work.puzzle }, signal);
      const play = status === "unique" && button(say("playIt"), () => app.go("play"), { class: "primary" });
      show(status === "none" ? problems : [], verdict(status), problemList(app, problems), play);
    };
    checking.run(task, (error) => show([], prose(error.message)));
  }

  /** A killer is checked unasked once about one cage is missing; until then, only for plain slips. */
  function checkIfDue() {
    const { layout, work } = session;
    const { cages = [], givens = "", size } = work.puzzle;
    if (!layout) show([]);
    else if (cages.length > 0 ? layout.uncaged.length <= size : /\d/.test(givens)) check();
    else show(layout.slips, problemList(app, layout.slips), button(say("checkNow"), check));
  }

  const working = [editing.tools, html("section", {}, findings)];
  // Whoever comes from playing a generated puzzle wants an empty grid first.
  const [first, last] = session.work.grade ? [[editing.details], working] : [working, [editing.details]];
  return {
    isWritable: true,
    elements: [...first, ...last, openCard(app)],
    picture: () => ({
      tints: {
        uncaged: session.work.puzzle.cages?.length ? (session.layout?.uncaged ?? []) : [],
        fault: faulty,
      },
    }),
    update(change) {
      editing.update(change);
      if (change === "layout") checkIfDue();
      if (change === "puzzle") {
        checking.cancel();
        show([], prose(say("working")));
      }
    },
    key: editing.key,
    close: () => checking.cancel(),
  };
}
