import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RefusedPrompt } from "../../inference/endpoint/RefusedPrompt";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const debate = (run, question, right) => ({
  ...{ run, question: `Q${question}?`, gold: "1" },
  rounds: [[`${run}: <answer>${right ? 1 : 2}</answer>`]],
});

test("two runs are paired by question, whatever their order, and each cell opens its pairs", async () => {
  // Newcombe 1998 (Stat Med 17:2635), table III: 36, 12, 2 and 0 pairs give 0.0569 to 0.3404.
  const cells = [...Array(36).fill("ab"), ...Array(12).fill("a"), "b", "b"];
  const lines = (run) => cells.map((right, question) => debate(run, question, right.includes(run)));
  const moot = await testEngine();
  await moot.importDebates([...lines("a"), debate("a", "alone", true), ...lines("b").reverse()]);

  const { a, b, pairs, methods, differences } = await moot.call("compare.runs", { a: "a", b: "b" });
  expect([pairs, a.unpaired, b.unpaired, differences]).toEqual([50, 1, 0, null]);
  const vote = methods.find(({ name }) => name === "vote");
  expect(vote).toMatchObject({
    a: { accuracy: 0.96 },
    b: { accuracy: 0.76 },
    difference: 0.2,
    onlyA: 12,
    onlyB: 2,
  });
  expect(vote.interval).toEqual({ low: expect.closeTo(0.0569, 4), high: expect.closeTo(0.3404, 4) });
  expect(vote.p).toBeCloseTo((2 * (1 + 14 + 91)) / 2 ** 14, 10);

  const runPair = { a: "a", b: "b", method: "vote", cell: "onlyB" };
  const opened = async (filter) =>
    (await moot.debates(filter)).map(({ run, question }) => run.name + question.text);
  expect(await opened({ runPair })).toEqual(["aQ48?", "bQ48?", "aQ49?", "bQ49?"]);
  expect(await opened({ runPair, runs: ["b"] })).toEqual(["bQ48?", "bQ49?"]);
  await expect(moot.call("compare.runs", { a: "a", b: a.id })).rejects.toThrow("Choose two runs");
});

test("a comparison says in which settings the runs differ", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(2));
  await moot.run({ debaters: 3, maxRound: 1 });
  await moot.run({ debaters: 3, maxRound: 2, topology: "star" });
  const { differences } = await moot.call("compare.runs", { a: "3 × a, seed 0", b: "3 × a, star, seed 0" });
  expect(differences).toEqual([
    { setting: "Who hears whom", a: "all", b: "star" },
    { setting: "Last round", a: "1", b: "2" },
  ]);
});

async function specOf(moot, filter = {}) {
  await moot.call("export.file", { what: "spec", file: moot.file("run.json"), filter });
  return JSON.parse(readFileSync(join(moot.folder, "run.json"), "utf8"));
}
const runSpec = (moot, spec, models = []) =>
  moot.finish(moot.call("spec.run", { file: moot.file("run.json", [spec]), models }));

async function specified() {
  const moot = await testEngine();
  await moot.addQuestions([...numberedQuestions(3), { question: "Which?", choices: ["x", "y"], gold: "B" }]);
  const options = {
    personas: ["A sceptic.", "", ""],
    topology: "star",
    shuffle: true,
    seed: 7,
    temperature: 0.3,
  };
  await moot.run({
    models: ["a", "b", "a"],
    maxRound: 2,
    moderator: { model: "m" },
    stopEarly: true,
    ...options,
  });
  await moot.finish(moot.call("methods.replay", { moderator: { model: "j" }, methods: ["judge", "naive"] }));
  await moot.finish(
    moot.call("policy.add", { file: moot.engine.grant("models/policy-dylan.json", "read").handle }),
  );
  return { moot, spec: await specOf(moot) };
}

test("a specification gives the same run, calls and figures in a fresh study", async () => {
  const { moot, spec } = await specified();
  const server = await testEngine();
  await runSpec(server, spec);
  const result = async ({ call, debates, requests }) => ({
    debates: (await debates()).map(({ id, run, turns, status }) => ({ id, run: run.id, turns, status })),
    report: await call("compare.report", {}),
    requests: requests.map((request) => JSON.stringify([request.messages, request.seed])).sort(),
  });
  expect(await result(server)).toEqual(await result(moot));
  expect(spec.methods.map(({ name }) => name)).toEqual(["untrained", "judge", "naive", "policy"]);
  expect(await specOf(server)).toEqual(spec);
  expect((await runSpec(server, spec)).message).toContain("already recorded");
});

test("a refused debate fails a specification's job only once the others are replayed", async () => {
  const { spec } = await specified();
  const server = await testEngine(({ messages }, model) => {
    if (model === "b" && messages.some(({ content }) => content.includes("Question 1?")))
      throw new RefusedPrompt("Not this one.");
    return undefined;
  });
  await expect(runSpec(server, spec)).rejects.toThrow(/1 debate could not be finished.*Not this one/s);
  expect(await server.row("judge")).toMatchObject({ n: 3 });
});

test("a run is found by the start of its name, if no other starts so", async () => {
  const moot = await testEngine();
  await moot.importDebates([debate("run-one", 1, true), debate("run-two", 1, false)]);
  expect(await moot.call("compare.runs", { a: "run-o", b: "run-t" })).toMatchObject({
    b: { name: "run-two" },
  });
  await expect(moot.call("compare.runs", { a: "run", b: "run-t" })).rejects.toThrow("no single run");
});

test("a specification leaves behind other runs' methods, and does not take over a study's names or gold", async () => {
  const { moot, spec } = await specified();
  await moot.run({ maxRound: 0 });
  await expect(specOf(moot)).rejects.toThrow("A specification is of one run");
  const { methods, moderators } = await specOf(moot, { runs: ["2 × a, seed 0"] });
  expect([methods.map(({ name }) => name), moderators.length]).toEqual([["policy"], 1]);

  const other = await testEngine();
  await other.addQuestions([{ question: "Question 0?", gold: "99" }]);
  await other.run({ maxRound: 0, moderator: { model: "another" } });
  expect((await runSpec(other, spec)).message).toContain("On 1 question the gold answer differs");
  const overview = await other.call("study.overview", {});
  expect(overview.methods.filter((name) => name.startsWith("untrained"))).toHaveLength(2);
  expect((await other.debates())[1].question.gold).toBe("99");
});

test("a wrong hash or an altered specification is refused, and stores nothing", async () => {
  const { spec } = await specified();
  const server = await testEngine();
  const altered = (from, to) => JSON.parse(JSON.stringify(spec).replaceAll(from, to));
  for (const [given, cause] of [
    [{ ...altered('"sha256":"b"', '"sha256":"c"'), id: undefined }, "recorded with b (SHA-256 c…), but here"],
    [altered('"sha256":"j"', '"sha256":"k"'), "recorded with j (SHA-256 k…), but here"],
    [altered('"seed":7', '"seed":8'), 'remove "id"'],
    [altered('"shuffle"', '"shufle"'), "shufle"],
    [altered("Question 1?", "Question one?"), '"questions.1": its id'],
    [{ ...spec, version: 2 }, "reads version 1"],
    [{ ...spec, moderators: [] }, "needs a moderator"],
    [{ question: "Q?" }, "no run specification"],
  ])
    await expect(runSpec(server, given)).rejects.toThrow(cause);
  await expect(runSpec(server, spec, ["z"])).rejects.toThrow("is not a model of this run");
  expect(await server.call("study.overview", {})).toMatchObject({ runs: [], questionSets: [] });
});
