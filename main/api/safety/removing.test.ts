import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { Study } from "../../study/Study";
import { labelledStudy, twoRoundDebates } from "../testing/labelledStudy";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const mistaken = (count: number, word = "zanzibar") =>
  Array.from({ length: count }, (_, n) => ({
    run: "mistaken",
    question: `Riddle ${n}?`,
    gold: "1",
    rounds: [[`${word} <answer>2</answer>`, `${word} ${n} <answer>2</answer>`]],
  }));

const remove = (moot, removal) => moot.call("removal.carryOut", removal);

async function branch(moot, debate: string, text: string): Promise<string> {
  const change = { kind: "edit", text, author: "me" };
  return (await moot.finish(moot.call("branch.start", { debate, round: 1, debater: 0, change }))).subject;
}

test("a removed run leaves the study as it was before, and none of its text in the file", async () => {
  const moot = await labelledStudy();
  await moot.label("me", 1, "drift");
  const state = async () => ({
    report: await moot.call("compare.report", {}),
    overview: await moot.call("study.overview", {}),
    found: await Promise.all(["first", "question 3", "zanzibar"].map((search) => moot.found({ search }))),
    labelled: await moot.found({ label: { is: "labelled" } }),
  });
  const before = await state();
  await moot.importDebates(mistaken(400));
  expect(await moot.found({ search: "zanzibar" })).toHaveLength(400);

  expect(await remove(moot, { run: "mistaken" })).toBe('Removed "mistaken": 400 debates and 800 turns.');
  expect(await state()).toEqual(before);
  expect(readFileSync(moot.path).includes("zanzibar")).toBe(false);
  expect(statSync(`${moot.path}-wal`).size).toBe(0);
  const other = new Study(moot.path, { create: false });
  expect(other.column("pragma integrity_check")).toEqual(["ok"]);
  other.close();
});

test("debates that take the places of removed ones get nothing of theirs", async () => {
  const moot = await labelledStudy(mistaken(6));
  await moot.label("me", 0, "drift");
  expect((await moot.row("vote")).accuracy).toBe(0);
  await remove(moot, { run: "mistaken" });
  await moot.importDebates(twoRoundDebates(6));
  expect((await moot.row("vote")).accuracy).toBe(0.5);
  expect(await moot.found({ search: "zanzibar" })).toEqual([]);
  expect((await moot.standing(0)).findings).toEqual([]);
  await moot.label("me", 2, "drift");
  expect(await moot.places({ label: { is: "labelled" } })).toEqual([2]);
});

test("labels and queues outlast their debates, and rejoin them", async () => {
  const moot = await labelledStudy();
  await moot.label("me", 4, "drift", { note: "here" });
  await moot.call("queues.add", { name: "all", filter: {}, seed: 0, author: "me", size: 6 });
  const before = await moot.standing(4);
  const queues = () => moot.call("queues.list", { author: "me" });

  expect(await remove(moot, { run: "log" })).toContain("keeps 1 label record aside");
  expect((await moot.exported("labels.jsonl")).text).toContain('"note":"here"');
  expect(await queues()).toMatchObject([{ size: 0, next: null }]);

  await moot.importDebates(twoRoundDebates(6));
  expect(await moot.standing(4)).toEqual(before);
  expect(await queues()).toMatchObject([{ size: 6, done: 1 }]);
});

test("a run's questions stay, as do the calls that another run shares", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(3));
  await moot.run({ debaters: 3, maxRound: 1 });
  await moot.run({ debaters: 3, maxRound: 1, shuffle: true });
  expect(moot.requests.length).toBeLessThan(2 * 18);
  const [first, second] = (await moot.call("study.overview", {})).runs;
  const kept = await moot.debates({ runs: [second.id] });

  await remove(moot, { run: first.id });
  expect(await moot.debates()).toEqual(kept);
  await remove(moot, { run: second.id });
  expect((await moot.call("study.overview", {})).questionSets).toMatchObject([{ questions: 3 }]);
});

test("a branch takes its own branches along, and leaves its original and its sibling", async () => {
  const moot = await labelledStudy();
  const [debate] = await moot.found();
  const original = await moot.call("debate.get", { debate });
  const [doomed, sibling] = [await branch(moot, debate, "One."), await branch(moot, debate, "Two.")];
  await branch(moot, doomed, "Three.");

  await expect(remove(moot, { branch: debate })).rejects.toThrow("no branch");
  expect(await moot.call("removal.preview", { branch: doomed })).toContain("2 branches and 8 turns");
  await remove(moot, { branch: doomed });
  expect(await moot.found({ standing: "branch" })).toEqual([sibling]);
  expect(await moot.call("debate.get", { debate })).toEqual(original);
  expect(await remove(moot, { run: "log" })).toContain("6 debates, 1 branch and 28 turns");
});

test("nothing is removed under another program's feet, or a job's", async () => {
  const moot = await labelledStudy();
  const other = new Study(moot.path, { create: false });
  await expect(remove(moot, { run: "log" })).rejects.toThrow("open in another program");
  other.write(() => other.run("update question set listed = 1"));
  other.close();

  const job = await moot.call("runs.start", { setup: { models: ["a"], maxRound: 20 } });
  await expect(remove(moot, { run: "log" })).rejects.toThrow("is at work on the study");
  const { runs } = await moot.call("jobs.wait", job);
  expect(await moot.found({ runs: ["log"] })).toHaveLength(6);

  await remove(moot, { run: runs[0] });
  expect((await moot.call("jobs.list", {})).map(({ id }) => id)).not.toContain(job.job);
});
