import { writeFileSync } from "node:fs";
import { testModel } from "../main/inference/testModel";
import { answering, importDebates } from "./importDebates";
import { expect, slow, test } from "./test";

const EDIT = "I counted the wheels twice: there are 407. <answer>407</answer>";

test("a real model goes on from an edited reply, and the branch stands beside the original", async ({
  moot,
}) => {
  test.setTimeout(900_000);
  const { name: model } = await testModel();
  writeFileSync(
    moot.path("bicycles.jsonl"),
    JSON.stringify({ question: "How many wheels have 3 bicycles?", gold: 6 }),
  );
  await moot.cli("questions", "study.moot", "bicycles.jsonl");
  await moot.cli(
    "run",
    "study.moot",
    "--model",
    model,
    "--moderator",
    model,
    "--max-round",
    "1",
    "--max-tokens",
    "24",
  );
  const report = await moot.cli("report", "study.moot", "--json");

  const page = await moot.launch("study.moot");
  const texts = (region: string) =>
    page.getByRole("region", { name: region, exact: true }).getByRole("article").locator(".rich-text");
  await expect(texts("Replies")).toHaveCount(2);
  const opening = await texts("Replies").allTextContents();
  await page.keyboard.press("w");
  await page.getByRole("textbox", { name: "Reply", exact: true }).fill(EDIT);
  await page.getByRole("textbox", { name: "Your name" }).fill("me");
  await moot.expectAccessible();
  await page.getByRole("button", { name: "Let it go on" }).click();

  const timeline = (side: string) => page.getByRole("region", { name: `${side} timeline` });
  for (const side of ["Original", "Branch"])
    await slow(timeline(side).getByRole("rowgroup", { name: "untrained" })).toContainText(
      /Correct|Rescued|Mis-aggregated|Missed/,
    );
  await slow(page.getByRole("button", { name: "Pause" })).toBeHidden();
  const branch = page.getByRole("region", { name: "Branch replies" });
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  await branch.getByRole("button", { name: "Exact prompt and settings" }).last().click();
  await expect(page.getByRole("dialog")).toContainText(`${model} (SHA-256`);
  await expect(page.getByRole("region", { name: "Prompt" })).toContainText(`Agent 1: ${EDIT}`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.keyboard.press("ArrowLeft");
  await expect(texts("Original replies")).toHaveText(opening);
  await expect(texts("Branch replies")).toHaveText([/there are 407/, opening[1] ?? ""]);
  const edited = branch.getByRole("article", { name: "Debater 1" });
  await expect(edited).toContainText("Written by me");
  await expect(edited).not.toContainText(model);
  const [left, right] = await Promise.all(
    ["Original replies", "Branch replies"].map((name) => page.getByRole("region", { name }).boundingBox()),
  );
  expect([right?.y, (right?.x ?? 0) > (left?.x ?? 0)]).toEqual([left?.y, true]);
  await page.getByText("Every method", { exact: true }).click();
  await expect(page.getByRole("row", { name: /^cot .* Round 0 .*407/ })).toBeVisible();
  await moot.expectAccessible();

  await page.getByRole("button", { name: "Open the original" }).click();
  await expect(texts("Replies")).toHaveText(opening);
  await page.getByRole("button", { name: "Debater 1, round 0: edited" }).click();
  await expect(edited).toContainText("Written by me");
  expect(await moot.cli("report", "study.moot", "--json")).toBe(report);

  await page.getByRole("button", { name: "Remove this branch" }).click();
  await expect(page.getByRole("dialog")).toContainText("for good: 1 branch and 4 turns");
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(texts("Replies")).toHaveText(opening);
  await expect(page.getByRole("navigation", { name: "Branches" })).toBeHidden();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("two runs are compared by question, and a cell opens both debates of its pairs", async ({ moot }) => {
  const run = (name: string, answers: number[]) =>
    answers.map((answer, n) => ({
      run: name,
      question: `Question ${n}?`,
      gold: 1,
      rounds: [answering(answer, answer)],
    }));
  const page = await moot.launch(
    await importDebates(moot, [...run("plain", [1, 1, 1, 2]), ...run("ring", [1, 2, 2, 2])]),
  );
  await moot.goTo("Compare");
  await page.getByRole("tab", { name: "Two runs" }).click();
  await expect(page.getByRole("row", { name: /^vote / })).toContainText(/75\.0%25\.0%\+50\.0.*0\.500/);
  expect(await moot.cli("compare", "study.moot", "plain", "ring")).toMatch(
    /\nvote +4 +75\.0% +25\.0% +\+50\.0 .* 0\.500/,
  );
  await moot.expectAccessible();
  await page.getByRole("button", { name: "vote, right only in run A" }).first().click();
  await expect(page.getByLabel("Debates found")).toHaveText("4 debates");
  await expect(page.getByRole("option")).toHaveText([/1\?.*Run A/, /1\?.*Run B/, /2\?.*Run A/, /2\?.*Run B/]);
  await expect(page.getByRole("region", { name: "Question" })).toContainText("Question 1?");
});
