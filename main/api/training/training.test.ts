import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const saying = (a, b, product) => `${a} * ${b} = ${product}. <answer>${product}</answer>`;

/** Two debaters share a slip, and the third, whose sum is right, gives in to them. A vote is never right. */
const outvoted = (from, count) =>
  Array.from({ length: count }, (_, n) => {
    const [a, b] = [from + n, 7 + (n % 5)];
    const wrong = saying(a, b, a * b + (n % 2 ? 10 : -10));
    return {
      question: `A crate holds ${a} rows of ${b} eggs. How many eggs is that?`,
      gold: String(a * b),
      rounds: [[wrong, wrong].toSpliced(n % 3, 0, saying(a, b, a * b)), [wrong, wrong, wrong]],
    };
  });

async function studyOf(debates, script?) {
  const moot = await testEngine(script);
  if (debates) await moot.importDebates(debates);
  const train = async (settings = {}, rest = {}) => {
    const input = { settings: { steps: 60, ...settings }, file: moot.file("policy.json"), ...rest };
    const job = await moot.finish(moot.call("training.policy", input));
    return { job, text: readFileSync(join(moot.folder, "policy.json"), "utf8") };
  };
  const add = (text, name?) => {
    writeFileSync(join(moot.folder, "given.json"), text);
    return moot.finish(moot.call("policy.add", { file: moot.file("given.json"), name }));
  };
  return { ...moot, train, add };
}

test.each(["outcome", "paper"])(
  "trained on the %s reward, it beats a vote in another study, for no tokens",
  async (reward) => {
    const { text } = await (await studyOf(outvoted(20, 60))).train({ reward });
    const other = await studyOf(outvoted(200, 10));
    await other.row("vote");
    await other.add(`\uFEFF// From a colleague.\n${text.replaceAll("\n", "\r\n")}`);
    expect(await other.call("import.inspect", { file: other.file("given.json") })).toBe("policy");
    await other.importDebates(outvoted(300, 10));

    expect(await other.row("vote")).toMatchObject({ n: 20, accuracy: 0 });
    const row = await other.row("policy");
    expect(row).toMatchObject({ n: 20, accuracy: 1, trainedOn: 0 });
    expect(row.meanTokens).toBeLessThanOrEqual((await other.row("vote")).meanTokens);
    expect(other.requests).toEqual([]);
  },
);

test("the same seed gives the same file, the order of the debates changes no weight, and another seed does", async () => {
  const [first, second] = [await studyOf(outvoted(20, 30)), await studyOf(outvoted(20, 30).toReversed())];
  const { text } = await first.train({ seed: 3 });
  expect(JSON.parse((await second.train({ seed: 3 })).text).weights).toEqual(JSON.parse(text).weights);
  expect((await first.train({ seed: 3 })).text).toBe(text);
  expect(JSON.parse((await first.train({ seed: 4 })).text).weights).not.toEqual(JSON.parse(text).weights);
  expect((await first.call("study.overview", {})).methods.filter((name) => /policy/.test(name))).toEqual([
    "policy",
    "policy 2",
  ]);
  expect(text).not.toContain("eggs");
});

test("its training questions stay out of its figures, in any study, and the report says how many", async () => {
  const moot = await studyOf(outvoted(20, 50));
  const { job, text } = await moot.train();
  const { card } = JSON.parse(text);
  expect(job.curves).toEqual(card.curves);
  expect(await moot.row("policy")).toMatchObject({
    n: 10,
    excluded: 40,
    trainedOn: 40,
    ...card.heldOut.moderator,
  });
  expect((await moot.call("compare.report", {})).notes.join()).toContain("leave out 40 debates");
  const sweep = await moot.call("compare.threshold", { moderator: job.subject });
  expect([sweep.points[0].n, sweep.calibration.states]).toEqual([10, 20]);

  const respaced = outvoted(20, 50).map((debate) => ({
    ...debate,
    question: debate.question.replace("?", " ?"),
    rounds: debate.rounds.toReversed(),
  }));
  const other = await studyOf(respaced);
  await other.add(text, "theirs");
  expect(await other.row("theirs")).toMatchObject({ n: 10, trainedOn: 40 });
});

test("the token price decides whether a round that mends the answer is worth its cost", async () => {
  const mended = outvoted(20, 40).map(({ rounds: [, wrong], ...debate }) => ({
    ...debate,
    rounds: [wrong, wrong.map(() => `<answer>${debate.gold}</answer>`)],
  }));
  const moot = await studyOf(mended);
  await moot.train({ tokenPrice: 0, decay: 1 }, { name: "patient" });
  await moot.train({ tokenPrice: 100, decay: 1 }, { name: "thrifty" });
  expect(await moot.row("patient")).toMatchObject({ meanRounds: 2, accuracy: 1 });
  expect(await moot.row("thrifty")).toMatchObject({ meanRounds: 1, accuracy: 0 });
});

test("its reasons add up to its choice, and follow a correction", async () => {
  const moot = await studyOf(outvoted(20, 30));
  const moderator = (await moot.train()).job.subject;
  const [{ id: debate, question, lanes }] = await moot.debates();
  const decision = () => moot.call("debate.decision", { debate, moderator, round: 0 });
  const { pStop, stopReasons, answers } = (await decision()).explanation;
  const sum = (reasons) => reasons.reduce((total, { effect }) => total + effect, 0);

  expect(lanes.find(({ name }) => name === "policy").steps[0].said).toMatchObject({
    pStop,
    answer: question.gold,
  });
  expect(sum(stopReasons)).toBeCloseTo(Math.log(pStop / (1 - pStop)));
  expect(sum(answers[0].reasons) - sum(answers[1].reasons)).toBeCloseTo(
    Math.log(answers[0].probability / answers[1].probability),
  );

  await moot.call("debate.correct", { debate, target: { kind: "turn", round: 0, debater: 0 }, author: "a" });
  expect(await decision()).toMatchObject({
    explanation: { answers: [{ probability: 1 }] },
    reward: { eta: false },
  });
});

test("any moderator's decision has its reward, and snapshots carry the prompt that it read", async () => {
  const outputs = ["CONTINUE", "STOP 2", "Hmm.", "STOP <answer>1</answer>"];
  const moot = await studyOf(null, ({ branches }, model) => {
    if (model === "a")
      return { text: `Take ${moot.requests.length}. <answer>${moot.requests.length < 2 ? 1 : 2}</answer>` };
    return branches && { text: outputs.shift() };
  });
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ maxRound: 3 });
  await moot.finish(moot.call("methods.replay", { moderator: { model: "m", constrained: false } }));
  const [{ id: debate }] = await moot.debates();
  const [{ id: moderator }] = (await moot.call("study.overview", {})).moderators;
  const parts = async (round) =>
    Object.values((await moot.call("debate.decision", { debate, moderator, round })).reward.parts);
  expect(await Promise.all([0, 1, 2, 3].map(parts))).toEqual([
    [1, 0, 0],
    [0.5, 0, 0],
    [0, 0, 0],
    [1, 0, 1],
  ]);

  await moot.call("export.file", { what: "snapshots", file: moot.file("out.jsonl") });
  const snapshots = readFileSync(join(moot.folder, "out.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(snapshots.map(({ gold, eta }) => [gold, eta])).toEqual([
    ["1", 1],
    ["1", 0],
    ["1", 0],
    ["1", 0],
  ]);
  expect(snapshots.map(({ prompt }) => prompt)).toEqual(
    moot.requests.filter(({ branches }) => branches).map(({ messages }) => messages),
  );
});

test("a policy can stop a debate for a judge to answer", async () => {
  const moot = await studyOf(outvoted(20, 20));
  await moot.train();
  await moot.finish(moot.call("methods.replay", { moderator: { model: "m" }, methods: ["judge"] }));
  const methods = await moot.call("methods.list", {});
  const [policy, judge] = ["policy", "judge"].map(
    (wanted) => methods.find(({ name }) => name === wanted).method,
  );
  await moot.call("methods.add", {
    method: { name: "both", stop: { ...policy.stop, threshold: 0 }, answer: judge.answer },
  });
  await moot.finish(moot.call("methods.replay", {}));
  expect(await moot.row("both")).toMatchObject({ n: 4, trainedOn: 16, meanRounds: 1 });
});

test("a cancelled training leaves the study and an earlier file as they were", async () => {
  const moot = await studyOf(outvoted(20, 20));
  const { text } = await moot.train({}, { add: false });
  const job = await moot.call("training.policy", {
    settings: { steps: 1e6 },
    file: moot.file("policy.json"),
  });
  await vi.waitFor(
    () =>
      expect(
        moot.events.some((event) => event.job?.id === job.job && event.job.progress?.unit === "steps"),
      ).toBe(true),
    20_000,
  );
  await moot.call("jobs.dismiss", job);
  expect(readFileSync(join(moot.folder, "policy.json"), "utf8")).toBe(text);
  expect((await moot.call("study.overview", {})).moderators).toEqual([]);
});

test("bad files, names and studies are refused with their cause", async () => {
  const moot = await studyOf(outvoted(20, 5));
  const { text } = await moot.train({}, { add: false });
  await expect(moot.add(text.slice(0, 200))).rejects.toThrow("not valid JSON");
  await expect(moot.add("[]")).rejects.toThrow("is not a policy");
  await expect(moot.add(text.replace('"version": 1', '"version": 2'))).rejects.toThrow("another version");
  await expect(moot.add(text.replace(/"slip": .*\n/, ""))).rejects.toThrow("weights.answer.slip");
  await expect(moot.add(text, "trained")).rejects.toThrow("the paper's moderator");
  await expect(moot.add(text, "vote")).rejects.toThrow("built-in");
  await expect(moot.train({}, { file: moot.file("test.moot") })).rejects.toThrow("a study's name");
  await expect(moot.train({}, { file: moot.file("nowhere/policy.json") })).rejects.toThrow(
    "its folder does not exist",
  );
  expect((await moot.call("study.overview", {})).moderators).toEqual([]);

  const hopeless = await studyOf(outvoted(20, 5).map((debate) => ({ ...debate, gold: "1" })));
  await expect(hopeless.train()).rejects.toThrow("nothing to learn");
  const goldless = await studyOf(outvoted(20, 5).map(({ gold, ...debate }) => debate));
  await expect(goldless.train()).rejects.toThrow("no finished debates with a gold answer");
  expect(existsSync(join(goldless.folder, "policy.json"))).toBe(false);
});
