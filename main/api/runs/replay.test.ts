import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const moderator = { model: "m" };
const rulings = (debates, name = "untrained") =>
  debates.map(({ lanes }) => lanes.find((lane) => lane.name === name).ruling);

async function recorded(script, questions = 12) {
  const moot = await testEngine(script);
  await moot.addQuestions(numberedQuestions(questions));
  await moot.run({ maxRound: 3 });
  moot.requests.length = 0;
  return { ...moot, replay: (input) => moot.finish(moot.call("methods.replay", input)) };
}

test("a replayed moderator gives the verdict and the token count that it gives live", async () => {
  const live = await testEngine();
  await live.addQuestions(numberedQuestions(30));
  await live.run({ maxRound: 3, moderator, stopEarly: true });
  const replayed = await recorded(undefined, 30);
  await replayed.replay({ moderator });

  const stopped = await live.debates();
  expect(rulings(await replayed.debates())).toEqual(rulings(stopped));
  expect(new Set(rulings(stopped).map(({ round }) => round))).toEqual(new Set([0, 1, 2, 3]));
  for (const [index, { round, tokens, calls }] of rulings(stopped).entries()) {
    const { id, turns } = stopped[index];
    expect(turns).toHaveLength(2 * (round + 1));
    const own = await Promise.all(calls.map((at) => live.call("debate.call", { debate: id, at })));
    const spent = [...turns.map(({ call }) => call), ...own].map(
      ({ inputTokens, outputTokens, probability = 1 }) =>
        inputTokens + (probability < 0.5 ? 1 : outputTokens),
    );
    expect(tokens).toBe(spent.reduce((a, b) => a + b));
  }
});

test("debates ended at STOP are censored, and extending them leaves the moderator's verdicts as they were", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(12));
  await moot.run({ maxRound: 3, moderator, stopEarly: true });
  const [before, { censored, groups }] = [
    rulings(await moot.debates()),
    await moot.call("compare.report", {}),
  ];
  expect(censored).toBeGreaterThan(0);
  expect((await moot.row("vote")).cutShort).toBe(censored);
  expect((await moot.row("untrained")).cutShort).toBe(0);

  await moot.finish(moot.call("runs.resume", { run: groups[0].run, maxRound: 3 }));
  expect(await moot.call("compare.report", {})).toMatchObject({ censored: 0, turns: 96 });
  expect(rulings(await moot.debates())).toEqual(before);
});

test("model calls are paid for once, and several moderators stand side by side", async () => {
  const moot = await recorded();
  await moot.replay({ moderator });
  expect(moot.requests).toHaveLength(12 * 5);
  await moot.replay({ moderator });
  await moot.replay({ methods: ["untrained-stop+vote", "untrained-answer-only", "vote"] });
  expect(moot.requests).toHaveLength(12 * 5);

  await moot.replay({ moderator: { model: "m", view: "answers" }, name: "blind" });
  await moot.replay({ moderator: { model: "other" } });
  await moot.replay({
    moderator: { model: "m", adapter: "lora" },
    methods: ["trained", "trained-stop+judge"],
  });
  const { methods } = await moot.call("compare.report", {});
  expect(methods.filter(({ kind }) => kind === "model").map(({ name, n }) => `${name} ${n}`)).toEqual([
    ...[
      "untrained 12",
      "untrained-stop+vote 12",
      "untrained-answer-only 12",
      "blind 12",
      "untrained (other) 12",
    ],
    ...["trained 12", "trained-stop+judge 12"],
  ]);
  await expect(moot.replay({ moderator, name: "blind" })).rejects.toThrow(
    /already has a method named "blind"/,
  );
  await expect(moot.replay({ moderator, methods: ["trained"] })).rejects.toThrow(/needs an adapter/);
  await expect(moot.replay({ methods: ["votes"] })).rejects.toThrow(/no method named "votes"/);
});

test("single-agent baselines are charged their own calls, and self-consistency matches the debate's tokens", async () => {
  const moot = await recorded();
  await moot.replay({ methods: ["naive", "reflection", "self-consistency"] });
  const [vote, naive, reflection, samples] = await Promise.all(
    ["vote", "naive", "reflection", "self-consistency"].map(moot.row),
  );
  expect(naive).toMatchObject({ n: 12, meanRounds: 1, misAggregated: 0, rescued: 0 });
  expect(naive.meanTokens).toBeLessThan(200);
  expect(reflection).toMatchObject({ n: 12, meanRounds: 2 });
  expect(Math.abs(samples.meanTokens / vote.meanTokens - 1)).toBeLessThan(0.03);
});

test("a malformed output is counted and read as CONTINUE, and the answer is then forced", async () => {
  const moot = await recorded(({ branches }) => branches && { text: "I would STOP, it is 2" });
  await moot.replay({ moderator: { model: "m", constrained: false } });
  expect(await moot.row("untrained")).toMatchObject({ n: 12, malformed: 12, meanRounds: 4, unanswered: 0 });
});

test("a moderator's failed call gives no made-up answer, and is tried again by the next replay", async () => {
  let broken = true;
  const moot = await recorded((_, model) =>
    broken && model === "m" ? { finish: "error", text: "" } : undefined,
  );
  await moot.replay({ moderator });
  expect(await moot.row("untrained")).toMatchObject({ n: 12, troubled: 12, unanswered: 12, accuracy: 0 });
  broken = false;
  await moot.replay({});
  expect(await moot.row("untrained")).toMatchObject({ troubled: 0, unanswered: 0 });
});

test("the threshold sweep agrees with methods saved at those thresholds", async () => {
  const moot = await recorded(undefined, 30);
  await moot.replay({ moderator });
  const [{ id }] = (await moot.call("study.overview", {})).moderators;
  const { points, validated, calibration } = await moot.call("compare.threshold", { moderator: id });
  const save = async (threshold, tunedOn) => {
    const by = { rule: "moderator", moderator: id };
    const method = { name: `${tunedOn} ${threshold}`, stop: { ...by, threshold }, answer: by, tunedOn };
    await moot.call("methods.add", { method });
    return moot.row(method.name);
  };
  for (const { threshold, ...figures } of [0, 17, 50, 63, 100].map((step) => points[step])) {
    expect(await save(threshold, "shown")).toMatchObject(figures);
  }
  expect(await save(validated.threshold, "validation")).toMatchObject({
    n: 30 - validated.validationDebates,
    accuracy: validated.accuracy,
  });
  expect(calibration.states).toBe(120);
  for (const { bin, debates } of calibration.bins) {
    expect((await moot.call("cases.list", { filter: { calibration: { moderator: id, bin } } })).total).toBe(
      debates,
    );
  }
});

test("a moderator of one's own reads gold-free states, and its decisions become a method", async () => {
  const moot = await recorded();
  await moot.call("export.file", { what: "states", file: moot.file("states.jsonl") });
  const lines = readFileSync(join(moot.folder, "states.jsonl"), "utf8").trim().split("\n");
  expect(lines).toHaveLength(48);
  expect(lines.join()).not.toMatch(/gold|horizon/);

  const decisions = lines.map(JSON.parse).map(({ debate, round, answers }) => ({
    ...{ debate, round, answer: answers[0] },
    decision: answers[0] === answers[1] ? "stop" : "continue",
  }));
  const add = (own) =>
    moot.finish(moot.call("import.decisions", { file: moot.file("own.jsonl", own), name: "mine" }));
  await add(decisions);
  await moot.call("methods.add", {
    method: { name: "same", stop: { rule: "consensus" }, answer: { rule: "first" } },
  });
  const picks = async (name) =>
    rulings(await moot.debates(), name).map(({ round, answer }) => [round, answer]);
  expect(await picks("mine")).toEqual(await picks("same"));
  expect((await add(decisions)).message).toContain("Added 0");
  await expect(add([{ ...decisions[0], answer: "77" }])).rejects.toThrow(/already has another decision/);
});

test("a method that has not seen every debate says so, and `common` evens the field", async () => {
  const moot = await recorded();
  await moot.replay({ moderator });
  await moot.addQuestions(numberedQuestions(15));
  await moot.run({ maxRound: 3 });
  const report = await moot.call("compare.report", {});
  expect(report.notes.join()).toContain("untrained has a verdict on 12 of 15 debates");
  expect(await moot.row("untrained")).toMatchObject({ n: 12, excluded: 3, versus: { n: 12 } });
  const common = await moot.call("compare.report", { scope: { common: true } });
  expect(new Set(common.methods.map(({ n }) => n))).toEqual(new Set([12]));
});

test("a mistyped benchmark, or a name that grows too long, is refused and adds no method", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ maxRound: 0 });
  const before = await moot.call("methods.list", {});
  const replay = (more: object) =>
    moot.finish(moot.call("methods.replay", { moderator: { model: "m" }, ...more }));
  await expect(replay({ scope: { benchmarks: ["gsm8"] } })).rejects.toThrow("no debates of gsm8. It has:");
  await expect(replay({ name: "n".repeat(75), methods: ["untrained", "judge"] })).rejects.toThrow("too long");
  expect(await moot.call("methods.list", {})).toEqual(before);
});

test("a sample is of questions, the same in every run, and a larger one adds to it", async () => {
  const moot = await recorded();
  await moot.run({ maxRound: 3, temperature: 0.5 });
  const heard = async () =>
    (await moot.debates({ verdict: { method: "untrained" } })).map(({ question }) => question.id);
  await moot.replay({ moderator, sample: 3 });
  const few = await heard();
  expect([few.length, new Set(few).size]).toEqual([6, 3]);
  await moot.replay({ moderator, sample: 5 });
  expect(new Set(await heard()).size).toBe(5);
});
