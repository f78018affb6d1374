import { join } from "node:path";
import { expect, test } from "vitest";
import { importFiles } from "../api/imports/importFiles";
import { numberedQuestions, testEngine } from "../api/testing/testEngine";
import { addCorrection } from "./corrections";
import { Grades } from "./Grades";
import { Study } from "./Study";

const log = numberedQuestions(5).map((question) => ({ ...question, rounds: [["<answer>7</answer>"]] }));

test("a reader does not wait for the debates that a job imports, yet sees a correction at once", async ({
  onTestFinished,
}) => {
  const moot = await testEngine();
  await moot.importDebates(log.slice(0, 1));
  moot.file("more.jsonl", log.slice(1));
  const study = new Study(moot.path, { create: false });
  onTestFinished(() => study.close());
  const grades = new Grades(study);
  const [first] = await grades.all();
  const at = "2025-01-01T00:00:00Z";

  const job = grades.asJob(async () => {
    await importFiles(study, { paths: [join(moot.folder, "more.jsonl")], at }, {});
    addCorrection(study, first?.questionId ?? "", null, {
      target: { kind: "gold" },
      answer: "7",
      author: "me",
      at,
    });
    expect((await grades.all()).map(({ right }) => right)).toEqual([["7"]]);
    throw new Error("The job failed.");
  });
  await expect(job).rejects.toThrow("The job failed.");

  expect(await grades.all()).toHaveLength(5);
  expect(
    study.column(
      "select count(*) from grade join debate on seq = debate and grade.revision = debate.revision",
    ),
  ).toEqual([5]);
});
