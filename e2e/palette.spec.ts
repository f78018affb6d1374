import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Locator } from "@playwright/test";
import { type CommandId, commandList, commands } from "../renderer/commands/commands";
import { answering } from "./importDebates";
import { launchWithServer } from "./launchWithServer";
import { expect, test } from "./test";

/** The palette does not list itself, and the two that record need a model. */
const NOT_RUN: CommandId[] = ["recordRound", "recordAll", "palette"];

test("every command of the palette does what it says, on the demo study", async ({ moot }) => {
  test.slow();
  // With no model on the machine and none to be had, so that no command starts one.
  const page = await launchWithServer(moot, "HF_ENDPOINT", (_, response) => response.writeHead(404).end());
  await moot.resize(1280, 720);
  const ran = new Set<CommandId>();
  async function run(id: CommandId, shows?: Locator) {
    await test.step(id, async () => {
      // Otherwise the check could not fail.
      if (shows) await expect(shows).toBeHidden();
      await moot.command(commands[id].title);
      if (shows) await expect(shows).toBeVisible();
      expect(await page.locator("[role=alert]").allTextContents()).toEqual([]);
    });
    ran.add(id);
  }
  const dialog = (name: string | RegExp) => page.getByRole("dialog", { name, exact: true });
  const heading = (name: string) => page.getByRole("heading", { name, exact: true });
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const chosen = (name: string) => page.getByRole("radio", { name, exact: true, checked: true });
  const text = (words: string | RegExp) => page.getByText(words).first();
  async function opens(id: CommandId, title: string | RegExp, holds?: Locator) {
    await run(id, dialog(title));
    if (holds) await expect(holds).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }

  await test.step("a debate", async () => {
    await heading("Round 0").waitFor();
    await run("nextRound", heading("Round 1"));
    await run("previousRound", heading("Round 0"));
    await run("toggleChanges", chosen("Changes"));
    await run("toggleRaw", chosen("Raw"));
    const scrolled = () => page.locator(".debate-scroller").evaluate(({ scrollTop }) => scrollTop);
    await run("pageDown");
    await expect.poll(scrolled).toBeGreaterThan(0);
    await run("pageUp");
    await expect.poll(scrolled).toBe(0);
    await opens("ask", "Ask a question");
    await opens("debateForReal", "Ask a question", page.getByRole("textbox").getByText("Epicurus"));
    await opens("correctGold", "Correct the gold answer");
    await opens("exportCase", "Export", chosen("This debate"));
    await run("nextDebate", text(/^2 of \d+$/));
    await run("previousDebate", text(/^1 of \d+$/));
    await run("nextDebate", text(/^2 of \d+$/));

    await run("branch", dialog("What if, in round 0"));
    await page.getByRole("textbox", { name: "Last round" }).fill("0");
    await page.getByRole("textbox", { name: "Reply", exact: true }).fill("<answer>7</answer>");
    await button("Let it go on").click();
    await text("Not replayed on this branch").waitFor();
    const jobs = () =>
      page.evaluate<number>(
        `moot.request("call", { name: "jobs.list", input: {} }).then((all) => all.length)`,
      );
    const before = await jobs();
    await run("replayBranch");
    await expect.poll(jobs).toBeGreaterThan(before);
    await run("branchParent", page.getByRole("navigation", { name: "Branches" }));
    await run("latestBranch", button("Open the original"));
    await opens("removeBranch", "Remove this branch?");
    await run("illustration", button("Debate it for real"));
  });

  await test.step("the figures", async () => {
    await run("compare", heading("Head to head"));
    await run("swapPair", button(/^untrained First method/));
    await run("toggleCommon", page.getByRole("checkbox", { name: "Same debates only", checked: true }));
    await run("wholeStudy", page.getByRole("checkbox", { name: "Same debates only", checked: false }));
    await opens("composeMethod", "Methods", button("Add method"));
    await opens("saveChart", "Save a chart", page.getByRole("img", { name: "Accuracy against tokens" }));
    await opens("export", "Export", chosen("Table"));
    await run("benchmarksTab", heading("Tokens a question"));
    await run("togglePaper", text("The paper, not measured here"));
    await run("measuresTab", heading("Results"));
    await run("roundsTab", heading("Where each method stops"));
    await run("thresholdTab", heading("Calibration"));
    await button(/^trained Moderator/).click();
    await page.getByRole("option", { name: /^untrained/ }).click();
    await heading("Calibration").waitFor();
    await expect(button(/^untrained Moderator/)).toBeFocused();
    await run("labelsTab", heading("No labels on these debates yet"));
    await run("runsTab", heading("This needs a second run"));
    await run("nextTab", heading("Outcomes"));
    await run("previousTab", heading("This needs a second run"));
    await run("overviewTab", heading("Outcomes"));
  });

  await test.step("cases and labels", async () => {
    await run("cases", page.getByLabel("Debates found"));
    await run("search", page.getByLabel("Search questions and replies").and(page.locator(":focus")));
    await page.keyboard.type("a");
    await page.getByRole("list", { name: "Filters" }).or(text("in the study")).first().waitFor();
    await run("clearFilters");
    await expect(page.getByLabel("Search questions and replies")).toHaveValue("");
    await run("labelPanel", button("Use this name"));
    await page.getByLabel("Your name").fill("me");
    await button("Use this name").click();
    await run("labelAuthor", button("Use this name"));
    await button("Use this name").click();
    await run("nextTarget", button(/^Verdict of /));
    await run("previousTarget", button(/^The debate/));
    await run("labelNote", page.getByLabel("Note for the next label").and(page.locator(":focus")));
    await run("labelGoOn", page.getByRole("checkbox", { name: "Next case after a label", checked: false }));
    await run("labelNothing", text("Saved: Nothing found"));
    await text("You have not looked at this case yet").waitFor();
    await moot.command("Label: Drift");
    await text("Saved: Drift").waitFor();
    await run("undoLabel", text("You have not looked at this case yet"));
    await run("redoLabel", button("Remove Drift"));

    const debate = await page.locator(".reply:visible").first().getAttribute("data-debate");
    writeFileSync(moot.path("theirs.csv"), `debate,author,label\n${debate},colleague,Conformity`);
    await moot.answerDialogs(moot.path("theirs.csv"));
    await run("importLabels", dialog("Import labels"));
    await button("Import").click();
    await button("Done").click();
    await text("Given by colleague").waitFor();
    await run("keepLabel", text("Kept by me"));
    await run("dropLabel", text("Dropped by me"));

    await opens("queues", "Queues");
    await opens("codebook", "Codebook");
    await opens("agreement", "Agreement");
    await opens("exportLabels", "Export", chosen("Labels"));
    await run("blind", button("Leave blind mode"));
    await run("blind", button("Labels"));
    await run("openCase", heading("Debate"));
  });

  await test.step("runs and models", async () => {
    await opens("newRun", "New run");
    await opens("addBenchmark", "Add a benchmark");
    await opens("runSpec", "Run a specification");
    await run("replay", dialog("Replay methods"));
    const moderators = page.getByRole("group", { name: "Moderator and judge" });
    for (const name of ["Untick all", "Tick all"])
      await moderators.getByRole("button", { name, exact: true }).click();
    // The two that need an adapter could not be unticked again.
    await expect(moderators.getByRole("checkbox", { checked: true })).toHaveCount(2);
    await page.keyboard.press("Escape");
    await opens("trainPolicy", "Train a policy");
    await opens("trainLora", "Train a language model");
    await opens("ownModerator", "Your own moderator");
    await opens("exportSpec", "Export", chosen("Spec"));
    await opens("exportTable", "Export", chosen("Table"));
    await opens("addEndpoint", "Add an endpoint");
    await run("runs", heading("Runs").first());
    await opens("addModelUri", "Add from Hugging Face");
    await run("debate", heading("Debate"));
    await moot.answerDialogs(resolve("models/smollm2-360m-moderator.gguf"));
    await run("addModelFile", text("Added the adapter"));
    await run("back", heading("Debate"));
    await run("forward", heading("Models"));
    await moot.answerDialogs(resolve("models/policy-dylan.json"));
    await run("addPolicy", page.getByRole("region", { name: "Activity" }).getByLabel("Done"));
    await run("clearJobs");
    await expect(page.getByRole("region", { name: "Activity" })).toBeHidden();
    await run("models", heading("Catalogue"));
  });

  await test.step("the window and its study", async () => {
    const theme = () => moot.app.evaluate(({ nativeTheme }) => nativeTheme.themeSource);
    const themes = { themeDark: "dark", themeLight: "light", themeSystem: "system" };
    for (const [id, source] of Object.entries(themes)) {
      await run(id as CommandId);
      await expect.poll(theme).toBe(source);
    }
    await run("shortcuts", dialog("Keyboard shortcuts"));
    for (const key of ["Tab", "Tab", "End"]) await page.keyboard.press(key);
    await expect(dialog("Keyboard shortcuts").getByText("Use the dark theme")).toBeInViewport();
    await page.keyboard.press("Escape");
    await moot.answerDialogs(moot.path("copy.moot"));
    await run("saveCopy", text("Saved a copy as copy.moot."));
    await moot.app.evaluate(({ shell, app }) => {
      shell.showItemInFolder = (path) => app.setName(path);
    });
    await run("showSaved");
    await expect.poll(() => moot.app.evaluate(({ app }) => app.name)).toBe(moot.path("copy.moot"));
    await run("openStudy", button("Study: copy"));
    await moot.answerDialogs(moot.path("new.moot"));
    await run("newStudy", button("Study: new"));

    const debate = { question: "One?", preamble: "Worked examples.", rounds: [answering(1, 1)] };
    await moot.answerDialogs(moot.writeLines("debates.jsonl", [debate]));
    await run("addFiles", dialog("Import debates"));
    await button("Import").click();
    await text("Imported 1 debate").waitFor();
    await run("debate", heading("Round 0"));
    await opens("preamble", "Few-shot preamble");
    await run("openDemo", button("Study: Demo study"));
  });

  expect(commandList.map(({ id }) => id).filter((id) => !ran.has(id))).toEqual(NOT_RUN);
});
