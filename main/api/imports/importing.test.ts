import { expect, test } from "vitest";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const log = numberedQuestions(4).map((question, n) => ({
  ...question,
  rounds: [[`Case ${n}. <answer>1</answer>`, "<answer>2</answer>"]],
}));

async function importing() {
  const moot = await testEngine();
  const add = (file: string, lines?: readonly unknown[], name?: string) =>
    moot.finish(moot.call("import.debates", { files: [moot.file(file, lines)], name }));
  const size = async () => {
    const { debates, groups } = await moot.call("compare.report", {});
    return { debates, groups: groups.length };
  };
  return { ...moot, add, size };
}

test("a study's own export adds nothing to it, even once the run has more rounds", async () => {
  const moot = await importing();
  await moot.addQuestions(numberedQuestions(4));
  await moot.run({ maxRound: 1 }, 2);
  await moot.add("log.jsonl", log);
  const before = await moot.size();
  await moot.call("export.file", { what: "debates", file: moot.file("out.jsonl") });
  expect((await moot.add("out.jsonl")).message).toBe("Imported 0 debates. The study already had 12.");
  await moot.run({ maxRound: 2 });
  await moot.add("out.jsonl");
  expect(await moot.size()).toEqual(before);
});

test("a log that was renamed, sorted, cut or continued is still one run", async () => {
  const moot = await importing();
  await moot.add("log.jsonl", log.slice(0, 3));
  await moot.add("log (1).jsonl", log.slice(0, 3));
  await moot.add("log.jsonl", log.slice(1, 3).toReversed());
  expect(await moot.size()).toEqual({ debates: 3, groups: 1 });
  await moot.add("final.jsonl", log);
  expect(await moot.size()).toEqual({ debates: 4, groups: 1 });
});

test("experiments stay apart when they share only some debates, or are given names", async () => {
  const moot = await importing();
  await moot.add("a.jsonl", log.slice(0, 3));
  await moot.add("b.jsonl", log.slice(1));
  await moot.add("a.jsonl", undefined, "again");
  expect(await moot.size()).toEqual({ debates: 9, groups: 3 });
});

test("an export of a mistyped benchmark leaves the file as it was", async () => {
  const moot = await importing();
  await moot.add("log.jsonl", log);
  const scope = { benchmarks: ["lgo"] };
  await expect(
    moot.call("export.file", { what: "debates", file: moot.file("log.jsonl"), filter: scope }),
  ).rejects.toThrow("no debates of lgo");
  expect((await moot.add("log.jsonl")).message).toContain("already had 4");
});

test("decisions that stop without an answer are pointed out", async () => {
  const moot = await importing();
  await moot.add("log.jsonl", log);
  const { items } = await moot.call("cases.list", { filter: {}, limit: 2 });
  const file = moot.file(
    "own.jsonl",
    items.map(({ id }) => ({ debate: id, round: 0, decision: "STOP", final_answer: 1 })),
  );
  const { message } = await moot.finish(moot.call("import.decisions", { file, name: "mine" }));
  expect(message).toContain('2 STOPs without an "answer"');
});

test("a log's ground truth outranks its own answer, and its options are read", async () => {
  const moot = await importing();
  await moot.add("log.jsonl", [
    {
      question: "Red planet?",
      options: ["Venus", "Mars"],
      ground_truth: "B",
      answer: "A",
      rounds: [["Mars"]],
    },
  ]);
  expect(await moot.row("vote")).toMatchObject({ n: 1, accuracy: 1 });
});
