import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { answering, importDebates } from "./importDebates";
import { expect, test } from "./test";

const debates = [1, 2].map((n) => ({
  question: `What is ${n} + 1?`,
  gold: `${n + 1}`,
  rounds: [answering(2, 3)],
}));

test("studies open by dialog, drop and the recent list, and each closes to one file", async ({ moot }) => {
  const page = await moot.launch(await importDebates(moot, debates));
  const title = async () => (await moot.app.browserWindow(page)).evaluate((window) => window.getTitle());
  const question = page.getByRole("region", { name: "Question" });
  await expect(question).toBeVisible();

  await moot.newStudy("second");
  await expect(page.getByRole("heading", { name: "No debates yet" })).toBeVisible();
  expect(await title()).toBe("second – Moot");

  await page.getByRole("button", { name: "Study: second" }).click();
  await page.getByRole("menuitem", { name: /^study/ }).click();
  await expect(question).toContainText("What is 1 + 1?");

  writeFileSync(moot.path("letter.moot"), "Dear reader, this is no study.");
  await moot.answerDialogs(moot.path("letter.moot"));
  await page.keyboard.press("ControlOrMeta+O");
  await expect(page.getByRole("alert")).toContainText("letter");
  await expect(question).toBeVisible();

  await moot.drop(moot.path("second.moot"));
  await expect(page.getByRole("button", { name: "Study: second" })).toBeVisible();
  await moot.drop(moot.path("debates.jsonl"));
  await expect(page.getByRole("heading", { name: "Runs", level: 1, includeHidden: true })).toBeAttached();

  await moot.app.close();
  expect(readdirSync(moot.folder).filter((name) => /-(wal|shm)$/.test(name))).toEqual([]);
});

test("a study that has moved is reported, and not made anew", async ({ moot }) => {
  await moot.launch(await importDebates(moot, debates));
  await moot.app.close();
  renameSync(moot.path("study.moot"), moot.path("moved.moot"));
  const page = await moot.launch();
  await expect(page.getByRole("main")).toContainText(/No study is open.*study\.moot/);
  expect(existsSync(moot.path("study.moot"))).toBe(false);
});

test("when the engine dies, the window says so and carries on", async ({ moot }) => {
  const page = await moot.launch(await importDebates(moot, debates));
  await expect(page.getByText("1 of 2")).toBeVisible();
  const pid = await moot.app.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name === "Moot engine")?.pid,
  );
  if (!pid) throw new Error("The engine is not among the app's processes.");
  process.kill(pid, "SIGKILL");

  await expect(page.getByRole("alert")).toContainText("was restarted");
  await page.keyboard.press("ControlOrMeta+K");
  await moot.expectAccessible();
  await page.keyboard.type("cases");
  await expect(page.getByRole("menuitem")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("option")).toHaveCount(2);
});

test("a run is removed in the window, or by a command that has the study to itself", async ({ moot }) => {
  const runs = ["kept", "mistaken", "spare"].map((run) => ({
    run,
    question: `Is this ${run}?`,
    gold: "1",
    rounds: [answering(1, 1)],
  }));
  const page = await moot.launch(await importDebates(moot, runs));
  await page.getByText("1 of 3").waitFor();
  await page.keyboard.press("ArrowDown");
  await page.getByText("Is this mistaken?").waitFor();
  await moot.goTo("Runs");
  await page.getByRole("listitem", { name: "mistaken" }).getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: "Remove…" }).click();
  await expect(page.getByRole("dialog")).toContainText('"mistaken" for good: 1 debate and 2 turns');
  await moot.expectAccessible();
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await moot.goTo("Debate");
  await expect(page.getByText("1 of 2")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  const remove = (...more: string[]) => moot.cli("remove", "study.moot", "--run", "spare", ...more);
  await expect(remove("--yes")).rejects.toThrow("open in another program");
  await moot.app.close();
  await expect(remove()).rejects.toThrow("Add --yes");
  expect(await remove("--yes")).toContain('Removed "spare"');
  expect(JSON.parse(await moot.cli("report", "study.moot", "--json")).debates).toBe(1);
});
