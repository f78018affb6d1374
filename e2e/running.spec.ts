import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { testModel } from "../main/inference/testModel";
import { choose } from "./choose";
import type { MootApp } from "./MootApp";
import { expect, slow, test } from "./test";

async function openRuns(moot: MootApp): Promise<Page> {
  const questions = [3, 4, 5].map((n) => JSON.stringify({ question: `What is ${n} + 8?`, gold: n + 8 }));
  writeFileSync(moot.path("sums.jsonl"), questions.join("\n"));
  await moot.cli("questions", "study.moot", "sums.jsonl");
  const page = await moot.launch("study.moot");
  await moot.goTo("Runs");
  return page;
}

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

test("a run's form points at what is wrong, loses nothing, and starts what it says", async ({ moot }) => {
  test.setTimeout(600_000);
  const { name: model } = await testModel();
  const page = await openRuns(moot);
  await page.getByRole("button", { name: "New run" }).click();
  const dialog = page.getByRole("dialog");
  await choose(page, "Debaters’ model", model);
  await expect(dialog).toContainText("3 debates · 36 turns");
  await moot.expectAccessible();

  await field(page, "Tokens a reply").fill("0");
  await dialog.getByText("Debaters’ prompts").click();
  await field(page, "Later rounds").fill("Think again about {{question}}");
  await dialog.getByText("Debaters’ prompts").click();
  await dialog.getByRole("button", { name: "Start run" }).click();
  await expect(field(page, "Tokens a reply")).toBeFocused();
  await expect(field(page, "Tokens a reply")).toHaveAccessibleDescription("At least 1.");
  await expect(dialog.getByText("The prompt must contain {{peers}}.")).toBeVisible();

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "New run" }).click();
  await dialog.getByText("Debaters’ prompts").click();
  await expect(field(page, "Later rounds")).toHaveValue("Think again about {{question}}");
  await dialog.getByRole("button", { name: "Reset the prompt" }).click();
  await expect(field(page, "Later rounds")).toHaveValue(/\{\{peers\}\}/);
  await dialog.getByText("Debaters’ prompts").click();

  await dialog.getByText("A model each").click();
  await choose(page, /Debaters$/, "3");
  await choose(page, "Live moderator", model);
  await dialog.getByRole("radio", { name: "Paper" }).click();
  await expect(dialog.getByRole("button", { name: "Debater 3" })).toContainText(model);
  await expect(dialog).toContainText(
    /copies of one model write the same text.*Temperature 0 .*· unconstrained/s,
  );

  await dialog.getByText("End at its STOP").click();
  await field(page, "Tokens a reply").fill("2");
  await field(page, "Last round").fill("0");
  await field(page, "Repeats, a seed each").fill("2");
  await dialog.getByRole("button", { name: "Start run" }).click();
  const runs = page.getByRole("region", { name: "Runs" }).getByRole("listitem");
  await slow(runs).toHaveText([/^3 × .*, seed 1/, /^3 × .*, seed 0/]);
  await runs.first().getByRole("button", { name: "seed 1" }).click();
  await expect(runs.first()).toContainText(
    /Temperature 0 .*Up to 2 tokens.*its STOP ends a debate.*unconstrained/,
  );
});

test("a real run is paused, resumed, finished after a restart, replayed and extended", async ({ moot }) => {
  test.setTimeout(900_000);
  const { name: model } = await testModel();
  let page = await openRuns(moot);
  const job = () => page.getByRole("region", { name: "Activity" }).getByRole("listitem").first();
  const run = () => page.getByRole("listitem", { name: `2 × ${model}, seed 0` }).last();
  const turns = async () => JSON.parse(await moot.cli("report", "study.moot", "--json")).turns as number;
  const pauseAfter = async (done: number) => {
    const doneNow = async () => Number(/(\d+) of 12 turns/.exec((await job().textContent()) ?? "")?.[1]);
    await slow.poll(doneNow, { intervals: [20] }).toBeGreaterThan(done);
    await job().getByRole("button", { name: "Pause" }).click();
    await slow(run()).toContainText("Paused");
    return turns();
  };

  await page.getByRole("button", { name: "Set up a run" }).click();
  await choose(page, "Debaters’ model", model);
  await field(page, "Last round").fill("1");
  await field(page, "Tokens a reply").fill("24");
  await page.getByText("Hardware").click();
  // One slow reply at a time leaves room to pause between them, on any machine.
  await choose(page, /GPU$/, "Off");
  await field(page, "Threads").fill("1");
  await field(page, "Slots").fill("1");
  await page.getByRole("button", { name: "Start run" }).click();
  await slow(job()).toContainText(/tokens\/s.*left/);

  const atFirstPause = await pauseAfter(0);
  await expect(job()).toContainText(/on CPU · 1 slot/);
  await moot.expectAccessible();
  await job().getByRole("button", { name: "Resume" }).click();
  expect(await pauseAfter(atFirstPause)).toBeLessThan(12);

  page = await moot.restart();
  await moot.goTo("Runs");
  await expect(run()).toContainText("Unfinished");
  await run().getByRole("button", { name: "Resume" }).click();
  await slow(job()).toContainText("Recorded");
  await expect(run()).toContainText(/3 debates · 12 turns.*\d+ turns? truncated/);

  await page.getByRole("button", { name: "Replay" }).click();
  await choose(page, /Model$/, model);
  await field(page, "Name").fill("small");
  await moot.expectAccessible();
  await page.getByRole("dialog").getByRole("button", { name: "Replay" }).click();
  const method = page.getByRole("listitem", { name: "small", exact: true });
  await slow(job()).toContainText("Replayed small on 3 debates.");
  await expect(method).toContainText("3 verdicts");

  await run().getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: "Extend" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Extend" }).click();
  await slow(method).toContainText("Not run on 3 debates");
  expect(await turns()).toBe(18);
  await method.getByRole("button", { name: "Finish" }).click();
  await page.getByRole("button", { name: "Make the calls" }).click();
  await slow(job()).toContainText("Replayed small on 3 debates.");
  await expect(method).not.toContainText("Lacks");
});
