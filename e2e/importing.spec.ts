import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { answering, importDebates } from "./importDebates";
import { expect, test } from "./test";

const DYLAN = resolve("../shared/data/debates/dylan-math");

const SUMS = [
  { question: "What is 17 × 3?", gold: "51", run: "sums", rounds: [answering(51, 41), answering(41, 41)] },
  {
    question: "What is 6 × 7?",
    gold: "42",
    run: "sums",
    rounds: [[{ text: "Six sevens are", finish: "length" }, ...answering(42)], answering(42, 42)],
  },
];

const runs = (page: Page) => page.getByRole("region", { name: "Runs" });
const activity = (page: Page) => page.getByRole("region", { name: "Activity" });

test("dropped debates are imported once, and a count of troubles opens its debates", async ({ moot }) => {
  const page = await moot.launch();
  await moot.newStudy();
  const submit = page.getByRole("dialog").getByRole("button", { name: "Import", exact: true });

  await moot.drop(moot.writeLines("sums.jsonl", [...SUMS, { question: "And this?", rounds: "none" }]));
  await page.getByRole("textbox", { name: "Name of the run" }).fill("Times tables");
  await submit.click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(/^sums\.jsonl, line 3: "rounds"/);
  const file = moot.writeLines("sums.jsonl", SUMS);
  await submit.click();
  const run = runs(page).getByRole("listitem", { name: "Times tables" });
  await expect(run).toContainText("2 debates · 8 turns");

  await moot.answerDialogs(file);
  await page.getByRole("button", { name: "Import debates" }).click();
  await page.getByRole("textbox", { name: "Name of the run" }).fill("Times tables");
  await submit.click();
  await expect(activity(page)).toContainText("Imported 0 debates. The study already had 2.");
  await moot.expectAccessible();

  await moot.answerDialogs(moot.path("out.jsonl"));
  await run.getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: "Export debates" }).click();
  await page.getByRole("button", { name: "Export…" }).click();
  await expect(page.getByText("Wrote 2 debates to out.jsonl.")).toBeVisible();

  await run.getByRole("button", { name: "1 turn truncated" }).click();
  await expect(page.getByRole("heading", { name: "Cases", level: 1 })).toBeVisible();
  await expect(page.getByText("What is 6 × 7?").first()).toBeVisible();
  await expect(page.getByText("What is 17 × 3?")).toBeHidden();
});

test("a dropped policy joins the study's methods", async ({ moot }) => {
  await importDebates(moot, SUMS);
  const page = await moot.launch("study.moot");
  await moot.drop(resolve("models/policy-dylan.json"));
  await expect(activity(page)).toContainText("Added policy, with a verdict on 2 debates.");
});

test("a history without question text is offered no moderator until its questions are joined", async ({
  moot,
}) => {
  const [first, second] = answering(51, 41);
  const history = moot.writeLines("history.jsonl", [
    { 0: { responses: { Agent1: first, Agent2: second }, answer: 51 } },
  ]);
  const page = await moot.launch();
  await moot.newStudy();
  const dialog = page.getByRole("dialog");
  await moot.drop(history);
  await dialog.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByText("1 without text")).toBeVisible();
  await expect(page.getByRole("button", { name: "New run" })).toBeDisabled();
  await page.getByRole("button", { name: "Replay" }).click();
  await expect(dialog).toContainText("no model can moderate them");
  await expect(dialog.getByRole("checkbox")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await moot.drop(history, moot.writeLines("asked.jsonl", [{ question: "What is 17 × 3?", answer: 51 }]));
  await expect(dialog).toContainText("asked.jsonl");
  await dialog.getByRole("button", { name: "Import", exact: true }).click();
  await expect(activity(page)).toContainText("Gave 1 debate");
  await page.getByRole("button", { name: "Replay" }).click();
  await expect(dialog.getByRole("checkbox", { name: /^untrained The/ })).toBeChecked();
});

test("a researcher's own moderator joins through exported states and imported decisions", async ({
  moot,
}) => {
  const page = await moot.launch(await importDebates(moot, SUMS));
  await moot.goTo("Runs");
  await page.getByRole("button", { name: "Add a method" }).click();
  await page.getByRole("menuitem", { name: "Your own moderator" }).click();
  await moot.answerDialogs(moot.path("states.jsonl"));
  await page.getByRole("button", { name: "Export states" }).click();
  await expect(page.getByText("Wrote 4 states")).toBeVisible();

  const states = readFileSync(moot.path("states.jsonl"), "utf8").trim().split("\n");
  const decisions = states.map((line) => {
    const { debate, round, answers } = JSON.parse(line);
    return { debate, round, decision: "STOP", answer: answers.find(Boolean) };
  });
  await moot.answerDialogs(moot.writeLines("first-voice.jsonl", decisions));
  await page.getByRole("button", { name: "Choose the decisions file" }).click();
  await moot.expectAccessible();
  await page.getByRole("button", { name: "Import decisions" }).click();

  const method = page.getByRole("listitem", { name: "first-voice", exact: true });
  await expect(method).toContainText("2 verdicts");
  const { methods } = JSON.parse(await moot.cli("report", "study.moot", "--json"));
  expect(methods).toContainEqual(expect.objectContaining({ name: "first-voice", n: 2, accuracy: 1 }));

  await method.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(method).toBeHidden();
});

test("the window goes on answering while 3,943 DyLAN debates are imported", async ({ moot }) => {
  test.skip(!existsSync(DYLAN), "../shared/data is not here.");
  test.setTimeout(600_000);
  const slow = expect.configure({ timeout: 240_000 });
  const page = await moot.launch();
  await moot.newStudy();
  await moot.drop(...readdirSync(DYLAN).map((name) => join(DYLAN, name)));
  await slow(page.getByText("41 files of debates")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Import", exact: true }).click();

  const bar = activity(page).getByRole("progressbar");
  await slow(activity(page)).toContainText(/(Storing|Grading) · [\d,]+ of 3,943 debates/);
  await page.keyboard.press("ControlOrMeta+K");
  await expect(page.getByRole("dialog")).toContainText("Go to Models");
  await page.keyboard.press("Escape");
  await expect(bar).toBeVisible();

  await slow(activity(page)).toContainText("Imported 3,943 debates.");
  await runs(page).getByText("Few-shot preamble").click();
  await expect(runs(page).getByText("Problem:")).toBeVisible();
});
