// Changing a puzzle, which entering and setting have in common.

import { allCells } from "../board/cells.js";
import { button, choice, iconButton } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { digitKeys, digitOf, digitTypist, historyKeys, keypad } from "../ui/keypad.js";
import { notify } from "../ui/notice.js";
import { rulesList } from "../ui/rules.js";
import { say } from "../words.js";
import { withNewCage, withoutCagesAt } from "./cages.js";
import { clueDrawer, openRuleChoice } from "./clues.js";
import { openDetails } from "./details.js";
import { sumTypist } from "./sums.js";

/**
 * What typing sets, and for which work. It outlasts a change of tab or language.
 * @type {{tool: "cage" | "given" | "rule", key: string, rule?: import("./clues.js").Tool}}
 */
const chosen = { tool: "cage", key: "" };

/** @param {import("../main.js").App} app */
export function editor(app) {
  const { session, board } = app;
  const [sums, history] = [sumTypist(app), historyKeys(session, "clues")];
  const [givens, rules] = [digitTypist(app, "clues"), rulesList(session)];
  const cages = () => session.work.puzzle.cages ?? [];
  if (chosen.key !== session.work.key)
    chosen.tool = /[^.]/.test(session.work.puzzle.givens ?? "") && cages().length === 0 ? "given" : "cage";

  let drawer = chosen.rule && clueDrawer(app, chosen.rule);
  const drawing = () => (chosen.tool === "rule" ? drawer : undefined);

  /** @param {string} digit */
  function give(digit) {
    const { givens, size } = session.work.puzzle;
    const digits = [...(givens ?? ".".repeat(size ** 2))];
    session.edit({ givens: digits.map((old, at) => (board.selection.cells.has(at) ? digit : old)).join("") });
  }

  /** @param {string} digit */
  function type(digit) {
    if (chosen.tool === "cage") sums.type(Number(digit));
    else if (chosen.tool === "given") givens(digit, give);
    else drawing()?.type(digit);
  }

  function backspace() {
    const [{ selected }, { allowed = [] }] = [board, session.work.puzzle];
    const others = allowed.filter(({ cell }) => !selected.includes(cell));
    if (chosen.tool === "cage") sums.backspace();
    else if (chosen.tool === "rule") drawing()?.erase();
    else if (others.length < allowed.length) session.edit({ allowed: others });
    else give(".");
  }

  const cut = () => session.edit({ cages: withNewCage(cages(), board.selected) });
  const removeCage = () => session.edit({ cages: withoutCagesAt(cages(), board.selected) });

  function goToUncaged() {
    const caged = cages().flatMap(({ cells }) => cells);
    const next = allCells(session.work.puzzle.size).findIndex((name) => !caged.includes(name));
    if (next >= 0) board.selection.select([next], next);
  }

  const tools = choice(
    say("tool"),
    [
      ["cage", [icon("sum"), say("cageTool")]],
      ["given", [icon("digit"), say("givenTool")]],
      ["rule", [icon("rule"), say("ruleTool")]],
    ],
    chosen.tool,
    (tool) => (tool === "rule" ? chooseRule() : take(tool)),
  );
  const cageKeys = [
    button([icon("cut"), say("cut")], cut, { title: say("cutTitle") }),
    button([icon("bin"), say("removeCage")], removeCage, { title: say("removeCageTitle") }),
  ];
  const ruleKeys = [
    button([icon("plus"), say("draw")], () => drawing()?.draw()),
    button([icon("bin"), say("removeCage")], () => drawing()?.erase()),
  ];

  /** @param {"cage" | "given" | "rule"} tool */
  function take(tool) {
    tools.show((chosen.tool = tool));
    sums.reset();
    cageKeys.forEach((key) => (key.hidden = tool === "rule"));
    ruleKeys.forEach((key) => (key.hidden = tool !== "rule"));
  }

  function chooseRule() {
    tools.show(chosen.tool);
    openRuleChoice(session, (rule) => {
      [chosen.rule, drawer] = [rule, clueDrawer(app, rule)];
      take("rule");
      notify("edit", drawer.advice);
    });
  }

  take(chosen.tool);
  const tally = html("span", { id: "tally", title: say("totalLabel") });
  /** @type {Record<string, () => void>} */
  const KEYS = {
    Enter: () => (drawing()?.draw ?? goToUncaged)(),
    r: chooseRule,
    Backspace: backspace,
    Delete: () => (chosen.tool === "cage" ? removeCage() : backspace()),
    "?": sums.clear,
    x: cut,
    " ": () => tools.choose(chosen.tool === "cage" ? "given" : "cage"),
  };

  return {
    rules: rules.element,
    actions: [tally, button(say("details"), () => openDetails(app))],
    controls: [
      keypad(...digitKeys("1234567890", type)),
      html(
        "div",
        { class: "tools" },
        tools.element,
        ...cageKeys,
        ...ruleKeys,
        ...history.elements,
        iconButton("erase", say("erase"), backspace),
      ),
    ],
    /** @param {import("../main.js").Change} change */
    update(change) {
      if (change === "layout") rules.update();
      else sums.reset();
      chosen.key = session.work.key;
      history.update();
      const { total = 0, whole = 0 } = session.layout ?? {};
      fill(tally, total > 0 && say("total", { total, whole })).classList.toggle("whole", total === whole);
    },
    /** @param {KeyboardEvent} event */
    key(event) {
      if (event.ctrlKey || event.metaKey) return history.key(event);
      const [digit, act] = [digitOf(event), KEYS[event.key] ?? KEYS[event.key.toLowerCase()]];
      if (digit) type(digit);
      else act?.();
      return Boolean(digit ?? act);
    },
  };
}
