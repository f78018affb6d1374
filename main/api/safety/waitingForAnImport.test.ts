import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { Study } from "../../study/Study";
import { labelledStudy } from "../testing/labelledStudy";
import { numberedQuestions } from "../testing/testEngine";

const label = (moot, debate) =>
  moot.call("labels.change", { debate, author: "me", changes: [{ kind: "nothing" }] });

const CHANGES = {
  "a label": label,
  "a correction": (moot, debate) =>
    moot.call("debate.correct", { debate, target: { kind: "gold" }, answer: "2", author: "me" }),
  "a method": (moot) =>
    moot.call("methods.add", { method: { name: "mine", stop: { rule: "last" }, answer: { rule: "vote" } } }),
  questions: (moot) => moot.addQuestions(numberedQuestions(9)),
  "a run": (moot) => moot.run({ maxRound: 0 }),
  "a replay": (moot) => moot.finish(moot.call("methods.replay", { moderator: { model: "m" } })),
  "an asked question": (moot) =>
    moot.finish(moot.call("debate.ask", { question: { text: "Why?" }, setup: { models: ["a"] } })),
  "a branch": (moot, debate) =>
    moot.finish(
      moot.call("branch.start", {
        ...{ debate, round: 1, debater: 0 },
        change: { kind: "edit", text: "No.", author: "me" },
      }),
    ),
};

/** Holds the file as an import does. It lets go on this thread, so a write that blocks never sees it do so. */
function hold(path) {
  const importer = new Study(path, { create: false });
  importer.run("begin immediate");
  return async () => {
    await setTimeout(60);
    importer.run("commit");
    const version = importer.outsideVersion();
    return () => {
      const changed = importer.outsideVersion() !== version;
      importer.close();
      return changed;
    };
  };
}

test.each(Object.keys(CHANGES))(
  "%s waits for another program without holding up the engine",
  async (name) => {
    const moot = await labelledStudy();
    const [debate] = await moot.found();
    const release = hold(moot.path);
    const changing = CHANGES[name](moot, debate);
    expect(await moot.found()).toHaveLength(6);
    const wasChanged = await release();
    await changing;
    expect(wasChanged()).toBe(true);
  },
);

test("a study that is left is closed only once its waiting changes are stored", async () => {
  const moot = await labelledStudy();
  const [debate] = await moot.found();
  const release = hold(moot.path);
  const saving = label(moot, debate);
  const leaving = moot.call("study.open", { file: moot.file("other.moot"), create: true });
  (await release())();
  await Promise.all([saving, leaving]);
  await moot.call("study.open", { file: moot.file("test.moot") });
  expect((await moot.standing(0)).findings).toHaveLength(1);
});

test("debates are graded and shown while another program holds the file", async () => {
  const moot = await labelledStudy();
  const other = new Study(moot.path, { create: false });
  other.run("update debate set revision = revision + 100");
  other.run("begin immediate");
  expect((await moot.row("vote")).n).toBe(6);
  other.run("commit");
  await moot.row("vote");
  expect(other.column("select count(*) from grade where revision > 100")).toEqual([6]);
  other.close();
});
