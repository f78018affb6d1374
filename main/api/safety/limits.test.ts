import { expect, test } from "vitest";
import { LIMITS } from "../../debate/limits";
import { testEngine } from "../testing/testEngine";

const tooLong = "x".repeat(LIMITS.characters + 1);
const fine = { question: "1 + 1?", gold: "2", rounds: [["2", "2"]] };

test.each([
  [{ rounds: [["2", tooLong]] }, /debate 2 has a reply of more than 1,000,000 characters/],
  [{ rounds: [["2", `<think>${tooLong}</think>2`]] }, /a reply of more than 1,000,000 characters/],
  [{ question: tooLong, kind: "open" }, /a question of more than 1,000,000 characters/],
  [{ rounds: Array(LIMITS.lastRound + 2).fill(["2"]) }, /more than 1,000 rounds/],
  [{ rounds: [Array(LIMITS.debaters + 1).fill("2")] }, /more than 1,000 debaters/],
])("a log past a limit is refused whole (%#)", async (excess, cause) => {
  const { importDebates, debates } = await testEngine();
  await expect(importDebates([fine, { ...fine, ...excess }])).rejects.toThrow(cause);
  expect(await debates()).toEqual([]);
});

test("a question past the limit is refused by its line", async () => {
  const { addQuestions } = await testEngine();
  await expect(addQuestions([fine, { question: tooLong }])).rejects.toThrow(/line 2: the question is longer/);
});

test("debates at the limits are graded, and their study opens again", async () => {
  const { importDebates, call, file } = await testEngine();
  const filled = (piece: string) => piece.repeat(LIMITS.characters).slice(0, LIMITS.characters);
  const words = Array.from({ length: 100_000 }, (_, n) => `word${n}`).join(" ");
  const unclosed = ["\\boxed{", "<answer>", "$", "(", "the answer is "].map(filled);
  await importDebates([
    { ...fine, question: words, rounds: [[words.toUpperCase().replaceAll("W", "V")], ["2"]] },
    { ...fine, rounds: [unclosed] },
    { ...fine, rounds: Array(LIMITS.lastRound + 1).fill(["2"]) },
    { ...fine, rounds: [Array(LIMITS.debaters).fill("2")] },
  ]);
  await call("study.saveCopy", { file: file("copy.moot") });
  await call("study.open", { file: file("copy.moot") });
  expect(await call("study.overview", {})).toMatchObject({ name: "copy.moot", debates: 4 });
});
