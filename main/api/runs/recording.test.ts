import { expect, test } from "vitest";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const texts = (debates) => debates.map(({ turns }) => turns.map(({ call }) => call.text));

test("a debater reads its own last reply and its peers' of the round before, and never thinking", async () => {
  const moot = await testEngine(({ seed }) => ({ thinking: `private ${seed}` }));
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ debaters: 3, maxRound: 2, moderator: { model: "m" } });
  const [debate] = await moot.debates();
  const { prompt } = await moot.call("debate.call", { debate: debate.id, at: { round: 2, debater: 0 } });
  for (const { round, call } of debate.turns) expect(prompt.includes(call.text)).toBe(round === 1);
  expect(new Set(debate.turns.slice(0, 3).map(({ call }) => call.text)).size).toBe(3);
  expect(JSON.stringify(moot.requests)).not.toContain("private");
});

test.each([
  ["none", 0],
  ["last", 1],
  ["all", 3],
])("with memory %s a debater sees %i of its own replies in round 3", async (memory, own) => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ maxRound: 3, memory });
  const { messages } = moot.requests.at(-1);
  expect(messages.filter(({ role }) => role === "assistant")).toHaveLength(own);
  expect(messages).toHaveLength(2 * own + 1);
});

test("no prompt holds the gold answer, and braces in a question stay text", async () => {
  const moot = await testEngine();
  await moot.addQuestions([{ question: "What of {{peers}} and $& here?", gold: "987654321987" }]);
  await moot.run({ maxRound: 1, moderator: { model: "m" } });
  await moot.finish(
    moot.call("methods.replay", { moderator: { model: "m" }, methods: ["judge", "naive", "reflection"] }),
  );
  for (const { messages } of moot.requests) {
    expect(messages[0].content).toContain("What of {{peers}} and $& here?");
    expect(JSON.stringify(messages)).not.toContain("987654321987");
  }
});

test("the same spec resumes, a larger horizon extends, and any other change starts another run", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(3));
  await moot.run({ maxRound: 1 });
  await moot.run({ maxRound: 1, hardware: { slots: 2 } });
  expect(moot.requests).toHaveLength(12);
  await moot.run({ maxRound: 2 });
  expect(moot.requests).toHaveLength(18);
  expect((await moot.call("study.overview", {})).runs).toMatchObject([{ turns: 18, open: 0, maxRound: 2 }]);
  await moot.run({ maxRound: 2, temperature: 0.2 });
  const { runs } = await moot.call("study.overview", {});
  expect(runs[1].command).toBe("moot run STUDY --model a --max-round 2 --temperature 0.2");
  expect(runs[1].name).not.toBe(runs[0].name);
});

test("a paused run is left out of the figures, and resumes to the debates of an unbroken one", async () => {
  const whole = await testEngine();
  await whole.addQuestions(numberedQuestions(6));
  await whole.run();

  let calls = 0;
  const moot = await testEngine(() => void (++calls === 31 && moot.call("jobs.pause", job)));
  await moot.addQuestions(numberedQuestions(6));
  const job = await moot.call("runs.start", { setup: { models: ["a"] } });
  expect((await moot.call("jobs.wait", job)).state).toBe("paused");
  const paused = await moot.call("compare.report", {});
  expect(paused).toMatchObject({ turns: 30, counted: 2, leftOut: { recording: 4 } });

  await moot.finish(moot.call("runs.resume", { run: paused.groups[0].run }));
  expect(moot.requests).toHaveLength(72);
  expect(texts(await moot.debates())).toEqual(texts(await whole.debates()));
});

test("a paused run can be finished at a nearer horizon, and keeps the rounds that it has", async () => {
  let calls = 0;
  const moot = await testEngine(() => void (++calls === 13 && moot.call("jobs.pause", job)));
  await moot.addQuestions(numberedQuestions(3));
  const job = await moot.call("runs.start", { setup: { models: ["a"] } });
  await moot.call("jobs.wait", job);
  await moot.run({ maxRound: 1 });
  const debates = await moot.debates();
  expect(debates.map(({ status, turns }) => `${status} ${turns.length}`)).toEqual([
    "complete 6",
    "complete 6",
    "complete 4",
  ]);
});

test("a cut reply, an overflow and a failure are counted apart, and none stops the run", async () => {
  const finishes = ["length", "overflow", "error"];
  const moot = await testEngine(({ messages }) => {
    const finish = finishes[Number(messages[0].content.match(/\d/))];
    return finish && { finish, text: finish === "length" ? "Adding 3 and 1" : "" };
  });
  await moot.addQuestions(numberedQuestions(4));
  const job = await moot.run({ maxRound: 1 });
  expect(job.calls).toEqual({ stop: 4, length: 4, overflow: 4, error: 4 });
  const report = await moot.call("compare.report", {});
  expect(report.replies).toEqual({ total: 16, unparsed: 12, truncated: 4, overflow: 4, failed: 4 });
  expect(await moot.row("vote")).toMatchObject({ n: 4, unanswered: 3 });
});

test("a run leaves an import's questions alone, unless they are asked for", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  await moot.importDebates([{ question: "From a log?", benchmark: "log", rounds: [["1", "2"]] }]);
  await moot.run({ maxRound: 0 });
  expect(moot.requests).toHaveLength(2);
  await moot.finish(moot.call("runs.start", { setup: { models: ["a"], maxRound: 0 }, benchmarks: ["log"] }));
  expect(moot.requests).toHaveLength(4);
});

test("each debater may be another model", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ models: ["a", "b", "c"], maxRound: 0 });
  const [{ turns }] = await moot.debates();
  expect(turns.map(({ call }) => call.model.name)).toEqual(["a", "b", "c"]);
});

test("an asked question goes round by round, and without gold stays out of accuracy", async () => {
  const moot = await testEngine();
  const setup = { models: ["a"], maxRound: 2, moderator: { model: "m" } };
  const { subject: debate } = await moot.finish(
    moot.call("debate.ask", { question: { text: "Why?" }, setup, pace: "round" }),
  );
  expect((await moot.call("debate.get", { debate })).turns).toHaveLength(2);
  await moot.finish(moot.call("debate.continue", { debate, pace: "round" }));
  expect(await moot.call("debate.get", { debate })).toMatchObject({ status: "open", turns: { length: 4 } });
  await moot.finish(moot.call("debate.continue", { debate }));
  const ended = await moot.call("debate.get", { debate });
  expect(ended).toMatchObject({ status: "complete", exclusion: "noGold" });
  expect(ended.lanes.find(({ name }) => name === "untrained")).toMatchObject({
    state: "ruled",
    verdict: null,
  });
  expect(await moot.row("vote")).toMatchObject({ n: 0, excluded: 1, accuracy: null });
});

test.each([
  [{ debaters: 9 }, /2 to 8 debaters/],
  [{ models: ["a", "b"], debaters: 3 }, /one for each/],
  [{ stopEarly: true }, /needs a moderator/],
  [{ prompts: { opening: "Go.", rebuttal: "{{peers}}" } }, /must contain \{\{question\}\}/],
  [
    { prompts: { opening: "{{question}} {{gold}}", rebuttal: "{{peers}}" } },
    /\{\{gold\}\} is no placeholder/,
  ],
])("the set-up %j is refused with its cause", async (setup, cause) => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  await expect(moot.run(setup)).rejects.toThrow(cause);
});

test("a run that differs from its namesake says how", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ maxRound: 0 });
  await moot.run({ maxRound: 0, temperature: 0.5 });
  const { runs } = await moot.call("study.overview", {});
  expect(runs.map(({ name }) => name)).toEqual(["2 × a, seed 0", "2 × a, seed 0, temperature 0.5"]);
});

test("questions added by mistake can be removed, but not those that have debates", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(2));
  await moot.run({ maxRound: 0 });
  await moot.addQuestions(numberedQuestions(5));
  await moot.addQuestions([{ question: "Question 4?", gold: "99" }]);
  const remove = (set) => moot.call("questions.remove", { sets: [set] });
  await expect(remove("other")).rejects.toThrow('no questions from "other"');
  expect(await remove("questions")).toBe("Removed 3 questions. Kept 2, for the debates on them.");
  expect((await moot.run({ maxRound: 0 })).message).toBe("Every debate was already recorded.");
  expect(await moot.debates()).toHaveLength(2);
});
