import { writeFileSync } from "node:fs";
import { testModel } from "../main/inference/testModel";
import { choose } from "./choose";
import { expect, slow, test } from "./test";

test("a run with protocol options is exported, and is the same run in other studies", async ({ moot }) => {
  test.setTimeout(900_000);
  const { name: model } = await testModel();
  writeFileSync(moot.path("sums.jsonl"), JSON.stringify({ question: "What is 2 + 2?", gold: 4 }));
  await moot.cli("questions", "study.moot", "sums.jsonl");
  const page = await moot.launch("study.moot");
  await moot.goTo("Runs");
  await page.getByRole("button", { name: "New run" }).first().click();
  await choose(page, "Debaters’ model", `${model} ready`);
  await choose(page, /Debaters$/, "3");
  await page.getByRole("textbox", { name: "Last round" }).fill("0");
  await page.getByRole("textbox", { name: "Tokens a reply" }).fill("4");
  await page.getByText("Who hears whom").click();
  await choose(page, "Topology", "Star");
  await page.getByText("Personas", { exact: true }).click();
  await page.getByRole("textbox", { name: "Debater 2’s persona" }).fill("You are a sceptic.");
  await moot.expectAccessible();
  await page.getByRole("button", { name: "Start run" }).click();
  await slow(page.getByText("Recorded 1 debate.").first()).toBeVisible();

  const row = page.getByRole("listitem", { name: `3 × ${model}, personas, star, seed 0` });
  await row.getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: "Export its specification…" }).click();
  await moot.answerDialogs(moot.path("run.json"));
  await page.getByRole("dialog").getByRole("button", { name: "Export…" }).click();
  await expect(page.getByText("Wrote 1 run specification")).toBeVisible();

  await expect(moot.cli("run", "server.moot", "--spec", "run.json", "--seed", "1")).rejects.toThrow(
    "--seed cannot be given",
  );
  await moot.cli("run", "server.moot", "--spec", "run.json");
  await moot.newStudy("colleague");
  await moot.drop(moot.path("run.json"));
  await expect(page.getByRole("dialog")).toContainText("On this machine");
  await page.getByRole("button", { name: "Start run" }).click();
  await slow(page.getByText("Recorded 1 debate.").first()).toBeVisible();

  const runOf = async (study: string) =>
    JSON.parse(await moot.cli("report", `${study}.moot`, "--json")).groups[0].run;
  const [id, ...others] = await Promise.all(["study", "server", "colleague"].map(runOf));
  expect(others).toEqual([id, id]);
});
