import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { namesOf, ROUND_MEASURES, VERDICT_MEASURES } from "../../analysis/measures";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const debate = (question, gold, rounds, rest = {}) => ({
  ...{ question, gold, run: "worked", ...rest },
  rounds: rounds.map((answers) =>
    answers.map((answer) => (answer ? `<answer>${answer}</answer>` : "No idea.")),
  ),
});

const WORKED = [
  debate("Held", "1/2", [
    ["0.5", "\\frac12", "3"],
    ["0.5", "0.5", "0.5"],
  ]),
  debate("Lost", "7", [
    ["7", "7", "8"],
    ["8", "8", "7"],
  ]),
  debate("Found late", "4", [
    ["5", "5", "5"],
    ["4", "4", "5"],
  ]),
  debate("Never found", "9", [
    ["", "", ""],
    ["", "", "2"],
  ]),
];

test("a worked example gives the figures that follow from the definitions", async () => {
  const moot = await testEngine();
  await moot.importDebates(WORKED);
  expect(await moot.row("vote")).toMatchObject({
    ...{ n: 4, accuracy: 0.5, correct: 2, misAggregated: 1, missed: 1, rescued: 0 },
    ...{ covered: 3, overDeliberated: 1, tooEarly: 0, ties: 0, meanRounds: 2 },
  });
  expect(await moot.row("consensus")).toMatchObject({
    ...{ accuracy: 0.25, covered: 2, coveredAtHorizon: 3, tooEarly: 1, stops: [1, 3] },
  });
  expect(await moot.row("vote@0")).toMatchObject({ accuracy: 0.5, unanswered: 1, misAggregated: 0 });
  expect(await moot.row("oracle")).toMatchObject({ accuracy: 0.75, misAggregated: 0 });
  const { rounds, winner } = await moot.call("compare.report", {});
  expect(rounds[1]).toMatchObject({
    majorityLost: 1,
    covered: 3,
    flips: { rightToWrong: 2, wrongToRight: 4 },
  });
  expect(winner).toBeNull();

  const [, lost, late] = await moot.debates();
  const lane = ({ lanes }, name) => lanes.find((own) => own.name === name);
  expect(lane(lost, "vote").account).toBe("7 was proposed in round 0; vote went on to round 1 and chose 8.");
  expect(lane(late, "consensus").hindsight).toBe("Going on to round 1 would have given 4, which is right.");
});

test("answers that vote together are still each held against gold by themselves", async () => {
  const moot = await testEngine();
  await moot.importDebates([
    debate("Share", "25", [
      ["25%", "3"],
      ["0.25", "0.25"],
    ]),
  ]);
  const [{ turns }] = await moot.debates();
  expect(turns.map(({ right }) => right)).toEqual([true, false, false, false]);
  expect(await moot.row("vote")).toMatchObject({ accuracy: 0, misAggregated: 1 });
});

test("every count opens exactly that many debates", async () => {
  const moot = await testEngine();
  await moot.addQuestions([...numberedQuestions(20), { question: "No gold?" }]);
  await moot.run({ maxRound: 2, moderator: { model: "m" } }, 2);
  const report = await moot.call("compare.report", {});
  const opened = async (filter) => (await moot.call("cases.list", { filter, limit: 0 })).total;
  for (const row of report.methods) {
    for (const measure of namesOf(VERDICT_MEASURES)) {
      expect(await opened({ verdict: { method: row.name, measure } })).toBe(row[measure]);
    }
  }
  for (const row of report.rounds) {
    for (const measure of namesOf(ROUND_MEASURES)) {
      expect(await opened({ round: { round: row.round, measure } })).toBe(row[measure]);
    }
  }
  const pair = await moot.call("compare.pair", { a: "untrained", b: "vote" });
  for (const cell of ["both", "onlyA", "onlyB", "neither"]) {
    expect(await opened({ pair: { a: "untrained", b: "vote", cell } })).toBe(pair[cell]);
  }
  expect(report).toMatchObject({ counted: 40, questions: 20, groups: { length: 2 } });
});

test("repeating the same debates narrows no interval and lowers no p", async () => {
  const [once, thrice] = [await testEngine(), await testEngine()];
  await once.importDebates(WORKED);
  await thrice.importDebates(["a", "b", "c"].flatMap((run) => WORKED.map((line) => ({ ...line, run }))));
  const [plain, clustered] = [await once.row("consensus"), await thrice.row("consensus")];
  expect(clustered.n).toBe(12);
  expect(clustered.interval.low).toBeCloseTo(plain.interval.low, 10);
  expect(clustered.versus.interval.low).toBeCloseTo(plain.versus.interval.low, 10);
  expect(clustered.versus.p).toBe(plain.versus.p);
});

test("a winner is named only when it beats every other method", async () => {
  const moot = await testEngine();
  const lines = Array.from({ length: 12 }, (_, n) => debate(`Q${n}`, "1", [["1", "2", "2"]]));
  await moot.importDebates(lines.slice(0, 4));
  expect((await moot.call("compare.report", {})).winner).toBeNull();
  await moot.importDebates(lines);
  expect((await moot.call("compare.report", {})).winner).toBe("cot");
});

test("corrections keep their author, move every figure, survive re-grading, and can be withdrawn", async () => {
  const moot = await testEngine();
  await moot.importDebates(WORKED);
  const [, lost, , never] = await moot.debates();
  const target = { kind: "turn", round: 1, debater: 0 };
  await moot.call("debate.correct", { debate: lost.id, target, answer: "7", author: "first" });
  await moot.call("debate.correct", {
    debate: never.id,
    target: { kind: "gold" },
    answer: "2",
    author: "second",
  });
  expect((await moot.row("vote")).accuracy).toBe(1);

  await moot.call("study.open", { file: moot.file("other.moot"), create: true });
  const { Study } = await import("../../study/Study");
  const study = new Study(moot.path, { create: false });
  study.run("update grade set version = 'older', data = '{}'");
  study.close();
  await moot.call("study.open", { file: moot.file("test.moot") });
  expect((await moot.row("vote")).accuracy).toBe(1);

  await moot.call("debate.correct", { debate: lost.id, target, revert: true, author: "first" });
  expect((await moot.row("vote")).accuracy).toBe(0.75);
  const { corrections } = await moot.call("debate.get", { debate: lost.id });
  expect(corrections).toMatchObject([
    { author: "first", at: expect.stringMatching(/^\d{4}-/) },
    { revert: true },
  ]);
});

test("a question file with a mended gold answer changes the figures, and the old answer stays on record", async () => {
  const moot = await testEngine();
  await moot.importDebates(WORKED);
  expect((await moot.addQuestions([{ question: "Lost", gold: "8" }])).message).toContain(
    "1 gold answer changed",
  );
  expect((await moot.row("vote")).accuracy).toBe(0.75);
  await moot.addQuestions([{ question: "Lost", gold: "7" }]);
  expect((await moot.row("vote")).accuracy).toBe(0.5);
  expect((await moot.debates())[1].corrections).toHaveLength(2);
});

test("importing twice adds nothing, a failed import changes nothing, and an export imports to the same figures", async () => {
  const moot = await testEngine();
  const lines = [...WORKED, debate("Nul \0 and \ud83d", "1", [["1", "1 \0 2"]], { censored: true })];
  await moot.importDebates(lines);
  const before = await moot.call("compare.report", {});
  await moot.importDebates(lines);
  await expect(moot.importDebates([debate("New", "1", [["1"]]), { question: "Broken" }])).rejects.toThrow(
    /line 2/,
  );
  expect(await moot.call("compare.report", {})).toEqual(before);
  expect((await moot.debates())[4].turns[1].call.text).toBe("<answer>1 \0 2</answer>");

  await moot.call("export.file", { what: "debates", file: moot.file("out.jsonl") });
  const other = await testEngine();
  await other.importDebates(
    readFileSync(join(moot.folder, "out.jsonl"), "utf8").trim().split("\n").map(JSON.parse),
  );
  expect(await other.call("compare.report", {})).toEqual(before);
});

test.each([
  ["found", 2],
  ["FOUN late", 1],
  ['"never found" idea', 1],
  ['found OR held NEAR( "', 0],
  ["* -", 4],
])("searching for %s finds %i debates", async (search, total) => {
  const moot = await testEngine();
  await moot.importDebates(WORKED);
  expect((await moot.call("cases.list", { filter: { search } })).total).toBe(total);
});

test("the contract takes handles, never paths", async () => {
  const moot = await testEngine();
  await expect(moot.call("study.open", { file: moot.path })).rejects.toThrow(/Choose it again/);
  const { handle } = moot.engine.grant(join(moot.folder, "read-only.jsonl"), "read");
  await expect(moot.call("export.file", { what: "debates", file: handle })).rejects.toThrow(
    /Choose it again/,
  );
  await expect(moot.engine.call("constructor", {})).rejects.toThrow(/no procedure/);
});
