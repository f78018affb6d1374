import { existsSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { choose } from "./choose";
import { launchWithServer } from "./launchWithServer";
import type { MootApp } from "./MootApp";
import { expect, test } from "./test";

const BENCHMARKS = resolve("../shared/data/benchmarks");

const questionSet = (page: Page, name: string) =>
  page.getByRole("region", { name: "Question sets" }).getByRole("listitem", { name, exact: true });

async function exportQuestions(moot: MootApp): Promise<Record<string, unknown>[]> {
  await moot.answerDialogs(moot.path("out.jsonl"));
  await moot.page.getByRole("button", { name: "Export" }).click();
  await moot.page.getByRole("radio", { name: "Questions" }).click();
  await moot.page.getByRole("button", { name: "Export…" }).click();
  await expect(moot.page.getByRole("dialog")).toBeHidden();
  return moot.readLines("out.jsonl");
}

test("a messy CSV is previewed, remapped and added", async ({ moot }) => {
  const rows = [
    "Pub quiz, spring;;;;;",
    ";;;;;",
    "Question;Énoncé;A;B;C;Answer",
    "Q1;Which drink does a café make with steam?;Thé vert;Espresso;Kefir;2",
    ";;;;;",
    'Q2;"Which is largest; by mass?";Jupiter;<b>Mars</b>;Venus;1',
  ];
  writeFileSync(moot.path("quiz.csv"), `\ufeff${rows.join("\r\n")}\r\n`);
  const page = await moot.launch();
  await moot.newStudy();
  await moot.goTo("Runs");
  await expect(page.getByRole("heading", { name: "Start with questions" })).toBeVisible();
  await moot.drop(moot.path("quiz.csv"));

  const dialog = page.getByRole("dialog", { name: "Add questions from quiz.csv" });
  await expect(dialog.getByRole("alert")).toHaveText(
    /^quiz\.csv, line 4: gold "2" is ambiguous.*Settle it under “Gold is given as”\.$/,
  );
  await expect(dialog.getByRole("button", { name: "Add questions" })).toBeDisabled();
  await moot.expectAccessible();

  await choose(page, "Gold is given as", "An index from 1");
  await choose(page, /Question$/, "Énoncé");
  await dialog.getByRole("button", { name: "Options: A, B, C" }).click();
  await page.getByRole("menuitemcheckbox", { name: /^C/ }).click();
  await page.keyboard.press("Escape");
  await expect(dialog.getByRole("row").last()).toHaveText(/by mass\?A Jupiter B <b>Mars<\/b> A$/);
  await dialog.getByRole("textbox", { name: "Name of the set" }).fill("spring");
  await dialog.getByRole("button", { name: "Add questions" }).click();

  await expect(questionSet(page, "spring")).toContainText("2 questions");
  await moot.expectAccessible();
  expect(await exportQuestions(moot)).toMatchObject([
    { id: expect.any(String), question: "Which drink does a café make with steam?", gold: "B" },
    { question: "Which is largest; by mass?", choices: ["Jupiter", "<b>Mars</b>"], gold: "A" },
  ]);

  await page.getByRole("button", { name: "Remove the undebated questions of spring" }).click();
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Start with questions" })).toBeVisible();
});

test("a file that could be anything is asked about, and its columns are then chosen", async ({ moot }) => {
  writeFileSync(moot.path("riddles.jsonl"), '{"riddle": "What is 6 × 7?", "key": 42}\n');
  const page = await moot.launch();
  await moot.newStudy();
  await moot.drop(moot.path("riddles.jsonl"));
  await page
    .getByRole("dialog", { name: "What does this file hold?" })
    .getByRole("button", { name: "Questions" })
    .click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Name it under “Question”.");
  await choose(page, /Question$/, "riddle");
  await choose(page, "Gold answer", "key");
  await page.getByRole("dialog").getByRole("button", { name: "Add questions" }).click();
  await expect(questionSet(page, "riddles")).toContainText("1 question");
  expect(await exportQuestions(moot)).toMatchObject([{ question: "What is 6 × 7?", gold: "42" }]);
});

test("of several files, a broken one holds up the rest until it is left out", async ({ moot }) => {
  writeFileSync(moot.path("broken.jsonl"), '{"question": "What is 2 + 2?", "answer": 4}\n{"question": "And');
  writeFileSync(moot.path("sound.csv"), "question,answer\nWhat is 6 × 7?,42");
  const page = await moot.launch();
  await moot.newStudy();
  await moot.goTo("Runs");
  await moot.answerDialogs(moot.path("broken.jsonl"), moot.path("sound.csv"));
  await page.getByRole("button", { name: "Add question files" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toHaveText(/^broken\.jsonl, line 2: not valid JSON/);
  await expect(dialog.getByRole("button", { name: "Add questions" })).toBeDisabled();
  await dialog.getByRole("button", { name: "Leave this file out" }).click();
  await dialog.getByRole("button", { name: "Add questions" }).click();
  await expect(questionSet(page, "sound")).toContainText("1 question");
  await expect(questionSet(page, "broken")).toBeHidden();
});

test("a benchmark is sampled from a mirror, and its training split stays apart", async ({ moot }) => {
  test.skip(!existsSync(BENCHMARKS), "../shared/data is not here.");
  let reachable = false;
  const page = await launchWithServer(moot, "MOOT_BENCHMARK_MIRROR", async ({ url = "" }, response) => {
    if (reachable) response.end(await readFile(join(BENCHMARKS, url)));
    else response.writeHead(404).end();
  });
  await moot.newStudy();
  await moot.goTo("Runs");
  await page.getByRole("button", { name: "Add a benchmark" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: "MMLU" }).click();
  await expect(dialog).toContainText("Hendrycks et al. 2021, hendrycks/test. Licence: MIT.");
  await dialog.getByText("philosophy").click();
  await dialog.getByRole("textbox", { name: "Sample", exact: true }).fill("12");
  await moot.expectAccessible();
  await dialog.getByRole("button", { name: "Add MMLU" }).click();
  await expect(dialog.getByRole("alert")).toContainText("404");

  reachable = true;
  await dialog.getByRole("button", { name: "Add MMLU" }).click();
  await expect(questionSet(page, "mmlu")).toContainText("12 questions", { timeout: 60_000 });

  await page.getByRole("button", { name: "Add questions" }).click();
  await page.getByRole("menuitem", { name: "A benchmark" }).click();
  await choose(page, "Split", "train");
  await dialog.getByRole("textbox", { name: "Sample", exact: true }).fill("5");
  await page.keyboard.press("Enter");
  await expect(questionSet(page, "gsm8k-train")).toContainText("5 questions");

  const exported = await exportQuestions(moot);
  expect(exported.map(({ benchmark, split, subject }) => [benchmark, split, subject])).toEqual([
    ...Array(12).fill(["mmlu", "test", "philosophy"]),
    ...Array(5).fill(["gsm8k-train", "train", null]),
  ]);
});
