import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { UserError } from "../../debate/UserError";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const EDIT = { kind: "edit", text: "I insist on <answer>77</answer>", author: "me" };
const REDRAW = { kind: "redraw" };
const texts = ({ turns }) => turns.map(({ call }) => call.text);

async function branchOf(moot, { id }, change, setup = {}) {
  const { subject } = await moot.finish(
    moot.call("branch.start", { debate: id, round: 1, debater: 0, change, ...setup }),
  );
  return moot.call("debate.get", { debate: subject });
}

async function recorded(setup = {}, script = undefined) {
  const moot = await testEngine(script);
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ maxRound: 3, moderator: { model: "m" }, ...setup });
  return { moot, original: (await moot.debates())[0] };
}

async function exported(moot, what) {
  await moot.call("export.file", { what, file: moot.file("out.jsonl") });
  return readFileSync(join(moot.folder, "out.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("an edit is its author's, the debaters read it, and every moderator hears the branch", async () => {
  const { moot, original } = await recorded();
  await moot.finish(moot.call("methods.replay", { moderator: { model: "j" }, methods: ["judge", "naive"] }));
  await moot.finish(
    moot.call("policy.add", { file: moot.engine.grant("models/policy-dylan.json", "read").handle }),
  );
  const branch = await branchOf(moot, original, EDIT);

  expect(branch).toMatchObject({ status: "complete", exclusion: "branch", branch: { parent: original.id } });
  expect(texts(branch).map((text, turn) => text === texts(original)[turn])).toEqual([
    ...[true, true, false, true],
    ...[false, false, false, false],
  ]);
  const { call, answer } = branch.turns[2];
  expect([call.writtenBy, call.model, answer]).toEqual(["me", undefined, "77"]);
  const promptAt = async (at) => (await moot.call("debate.call", { debate: branch.id, at })).prompt;
  expect(await promptAt({ round: 2, debater: 1 })).toContain(`Agent 1: ${EDIT.text}`);
  expect(await promptAt({ round: 0, debater: 1 })).toContain("Question 0?");

  expect(branch.lanes.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["vote", "untrained", "judge", "policy"]),
  );
  expect(branch.lanes.filter(({ state }) => state !== "ruled")).toEqual([]);
  const [before, after] = branch.lanes.find(({ name }) => name === "untrained").steps;
  expect(await promptAt(before.said.call)).not.toContain(EDIT.text);
  expect(await promptAt(after.said.call)).toContain(EDIT.text);
});

test("a branch changes neither the original, nor a figure, a list or a training set", async () => {
  const { moot, original } = await recorded();
  const everything = async () => [
    await moot.debates(),
    await moot.call("compare.report", {}),
    await moot.call("study.overview", {}),
    await exported(moot, "snapshots"),
    await exported(moot, "states"),
  ];
  const before = await everything();
  const branch = await branchOf(moot, original, EDIT, { maxRound: 5 });
  expect(branch.rounds).toHaveLength(6);
  expect(branch.lanes.map(({ name }) => name)).toContain("vote@5");
  expect(await everything()).toEqual(before);
  expect(await moot.call("branch.list", { debate: original.id })).toMatchObject([
    { id: branch.id, round: 1 },
  ]);
  expect((await moot.debates({ standing: "branch" })).map(({ id }) => id)).toEqual([branch.id]);
  expect((await branchOf(moot, original, EDIT, { maxRound: 5 })).id).toBe(branch.id);
});

test("a branch enters no queue, and its exported reply names its author and no model", async () => {
  const { moot, original } = await recorded();
  const { id } = await branchOf(moot, original, EDIT);
  const queue = { name: "all", seed: 0, size: 10, blind: false, author: "me" };
  await moot.call("queues.add", { ...queue, filter: {} });
  expect(await moot.call("queues.list", { author: "me" })).toMatchObject([{ size: 1, next: original.id }]);
  await expect(moot.call("queues.add", { ...queue, filter: { standing: "branch" } })).rejects.toThrow(
    "branches",
  );

  await moot.call("export.file", { what: "debates", file: moot.file("out.csv"), ids: [id] });
  const rows = parse(readFileSync(join(moot.folder, "out.csv")), { columns: true, bom: true });
  expect(rows).toHaveLength(8);
  expect(rows.filter(({ writtenBy }) => writtenBy)).toMatchObject([
    { text: EDIT.text, writtenBy: "me", model: "" },
  ]);
});

test("each redraw has a seed of its own, and a temperature even where the run had none", async () => {
  const { moot, original } = await recorded({ temperature: 0, moderator: undefined });
  const seeds = moot.requests.map(({ seed }) => seed);
  const first = await branchOf(moot, original, REDRAW);
  const [drawn, ...later] = moot.requests.slice(seeds.length);
  expect([drawn.sampler.temperature, later[0].sampler.temperature]).toEqual([0.7, 0]);
  expect(later.map(({ seed }) => seed)).toEqual(seeds.slice(4));
  const all = [original, first, await branchOf(moot, original, REDRAW), await branchOf(moot, first, REDRAW)];
  expect(new Set(all.map((debate) => texts(debate)[2])).size).toBe(4);
});

test("a correction of a shared reply holds in the branch, and one of a later reply does not", async () => {
  const { moot, original } = await recorded();
  const { id } = await branchOf(moot, original, EDIT);
  for (const round of [0, 1]) {
    const target = { kind: "turn", round, debater: 0 };
    await moot.call("debate.correct", { debate: original.id, target, answer: "50", author: "me" });
  }
  const { items } = await moot.call("cases.list", { filter: { standing: "branch" } });
  expect(items[0]).toMatchObject({
    id,
    strip: [
      [{ answer: "50" }, {}],
      [{ answer: "77" }, {}],
      [{}, {}],
      [{}, {}],
    ],
  });
});

test("a moderator that cannot run is named, and is replayed once it can", async () => {
  let absent = false;
  const { moot, original } = await recorded({}, (_, model) => {
    if (absent && model === "m") throw new UserError("m is not on this machine.");
  });
  absent = true;
  const job = await moot.finish(
    moot.call("branch.start", { debate: original.id, round: 0, debater: 0, change: EDIT }),
  );
  expect(job.message).toContain("untrained was not replayed: m is not on this machine.");
  const waiting = async () =>
    (await moot.call("debate.get", { debate: job.subject })).lanes.filter(({ state }) => state !== "ruled");
  expect(await waiting()).toMatchObject([{ name: "untrained" }]);
  absent = false;
  await moot.finish(moot.call("debate.continue", { debate: job.subject }));
  expect(await waiting()).toEqual([]);
});

test("an imported debate goes on with a chosen model, among those who spoke in the round", async () => {
  const moot = await testEngine();
  await moot.importDebates([
    { question: "Q?", gold: "1", rounds: [["a", "b", "c"], ["d", null, "e"], ["f"]] },
  ]);
  const [original] = await moot.debates();
  await expect(branchOf(moot, original, EDIT)).rejects.toThrow("Choose a model");
  await expect(branchOf(moot, original, EDIT, { debater: 1 })).rejects.toThrow("Debater 2 did not speak");
  await expect(branchOf(moot, original, EDIT, { round: 3 })).rejects.toThrow("Round 3");
  await expect(branchOf(moot, original, EDIT, { maxRound: 0 })).rejects.toThrow("cannot end at round 0");
  const { turns } = await branchOf(moot, original, EDIT, { model: "b" });
  expect(turns.slice(3).map(({ round, debater, call }) => [round, debater, call.model?.name])).toEqual([
    [1, 0, undefined],
    [1, 2, undefined],
    [2, 0, "b"],
    [2, 2, "b"],
  ]);
  expect(await branchOf(moot, original, EDIT, { round: 2 })).toMatchObject({ status: "complete" });
});

test("branches survive export and import, under their parents and out of the figures", async () => {
  const { moot, original } = await recorded({ moderator: undefined });
  const edited = await branchOf(moot, original, EDIT);
  const nested = await branchOf(moot, edited, REDRAW, { round: 2 });
  const lines = await exported(moot, "debates");
  await moot.run({ maxRound: 4 });
  expect((await moot.importDebates(lines)).message).toContain("Imported 0 debates");

  // A file may hold a branch without its parent, which joins it when it comes.
  const other = await testEngine();
  await other.importDebates(lines.slice(2));
  expect(await other.debates()).toEqual([]);
  await other.importDebates(lines);
  expect((await other.importDebates(lines)).message).toContain("Imported 0 debates");
  const [parent, ...others] = await other.debates();
  const [leaf, middle] = await other.debates({ standing: "branch" });
  expect([others, middle.branch.parent, leaf.branch.parent]).toEqual([[], parent.id, middle.id]);
  expect([middle.turns, leaf.turns]).toEqual([edited.turns, nested.turns]);
  expect(await exported(other, "debates")).toEqual(expect.arrayContaining(lines));
});
