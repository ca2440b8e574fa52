// The npm package. `.ci/package-check` runs this in an empty folder, beside the installed tarball.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import * as jaula from "jaula";

const SMALL = "12.4.4....43..2.";

test("it generates, solves, explains and draws", async () => {
  const puzzle = await jaula.generate("killer", { grade: "easy", seed: 1 });
  const { solutions, complete } = await jaula.solve(puzzle);
  assert.deepEqual([solutions.length, complete], [1, true]);
  assert.equal((await jaula.explain(puzzle)).grid, solutions[0]);
  for (const [format, start] of Object.entries({ svg: "<svg", png: "\x89PNG", pdf: "%PDF" })) {
    const file = await jaula.render(puzzle, { format, solutions: true });
    assert.equal(Buffer.from(file).toString("latin1", 0, 4), start);
  }
});

test("a book takes a list of puzzles in any formats, and no other call does", async () => {
  const grids = ["12.4.4....43..2.", "size: 4\n3: r1c1 r1c2", { size: 6 }];
  const book = await jaula.render(grids, { format: "pdf", per_page: 1 });
  assert.match(Buffer.from(book).toString("latin1"), /\/Count 3\b/);
  await assert.rejects(jaula.solve([grids[0], grids[0]]), /more than one puzzle/);
});

test("without a seed, each puzzle is new", async () => {
  assert.notDeepEqual(await jaula.generate("hyper"), await jaula.generate({ kind: "hyper" }));
});

test("a puzzle is data, text or the bytes of a file", async () => {
  for (const puzzle of [{ givens: SMALL }, SMALL, Buffer.from(`\ufeff${SMALL}\r\n`, "utf16le")]) {
    assert.deepEqual(await jaula.count(puzzle, { limit: 2 }), { count: "1", exact: true });
  }
});

test("a time-out gives a result that is marked as partial", async () => {
  assert.equal((await jaula.count({}, { timeout: 0.05 })).exact, false);
});

test("bad input throws our message, in the chosen language", async () => {
  const refusal = (message) => ({ name: "PuzzleError", message });
  await assert.rejects(jaula.solve(".Lockout~4~R1C1~R1C2"), refusal(/does not have the rule “Lockout”/));
  await assert.rejects(jaula.solve(SMALL, { limt: 1, lang: "es" }), refusal(/clave desconocida/));
  await assert.rejects(jaula.solve({ cages: [{ sum: NaN, cells: ["r1c1"] }] }), refusal(/NaN/));
  await assert.rejects(jaula.solve(jaula.generate("hyper")), /not a Promise/);
  await assert.rejects(jaula.solve(), refusal(/needs either/));
});

test("after a fault inside the engine, the next call works", async (context) => {
  await jaula.solve(SMALL);
  const clock = context.mock.method(performance, "now", () => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  // More often than the stack would last, if the broken instance were kept.
  for (let turn = 0; turn < 200; turn += 1) {
    await assert.rejects(jaula.solve(SMALL, { timeout: 1 }), /a fault in Jaula/);
  }
  clock.mock.restore();
  assert.deepEqual((await jaula.solve(SMALL)).solutions, ["1234341221434321"]);
});

const SHARED = process.env.JAULA_SHARED;

test("it gives every published answer", { skip: !SHARED && "needs JAULA_SHARED" }, async () => {
  const lines = (name) => readFileSync(`${SHARED}/puzzles/${name}`, "utf8").trimEnd().split("\n");
  const sets = readdirSync(`${SHARED}/puzzles`).filter((name) => name.endsWith(".jsonl"));
  assert.ok(sets.length > 0);
  for (const set of sets) {
    const answers = lines(set.replace(".jsonl", ".answers.tsv")).slice(1);
    for (const [at, puzzle] of lines(set).entries()) {
      const [id, count, solution] = answers[at].split("\t");
      if (count === "1") assert.deepEqual((await jaula.solve(puzzle)).solutions, [solution], id);
      else assert.equal((await jaula.count(puzzle)).count, count, id);
    }
  }
});

test("any call takes a picture, and passes on its doubts", async () => {
  const puzzle = await jaula.generate("killer", { size: 6, seed: 1 });
  const picture = await jaula.render(puzzle, { format: "png" });
  assert.deepEqual(await jaula.solve(picture), await jaula.solve({ ...puzzle, id: undefined }));
  assert.deepEqual((await jaula.scan(picture)).doubts, []);
  const unfinished = await jaula.render({ ...puzzle, cages: puzzle.cages.slice(0, 4) }, { format: "png" });
  assert.match((await jaula.read(unfinished, { lang: "es" })).warnings[0], /más de una solución/);
  await assert.rejects(jaula.hint(picture.subarray(0, 900)), /cut short/);
});
