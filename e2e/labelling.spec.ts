import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { answering, importDebates } from "./importDebates";
import type { MootApp } from "./MootApp";
import { expect, test } from "./test";

const REPLY =
  "1. 12 apples make **twelve**, as $3 \\times 4$ shows.\n2. So 12 apples it is. <answer>1</answer>";

/** In each, the right majority of round 0 is lost. */
const debates = Array.from({ length: 20 }, (_, n) => ({
  run: "consensus failures",
  benchmark: n % 2 ? "sums" : "totals",
  question: `Question ${n}?`,
  gold: "1",
  rounds: [answering(1, 1), [`Again: ${n}. <answer>2</answer>`, REPLY.replace(">1<", ">2<")]],
}));

async function exported(moot: MootApp, what: string): Promise<Record<string, string>[]> {
  await moot.cli("export", "study.moot", "--what", what, "--out", "out.jsonl");
  return moot.readLines("out.jsonl");
}

async function debateIds(moot: MootApp): Promise<string[]> {
  return [...new Set((await exported(moot, "verdicts")).map(({ debate = "" }) => debate))];
}

/** Opens Cases with the panel, by keyboard alone. */
async function startLabelling(moot: MootApp) {
  const page = await moot.launch("study.moot");
  await page.getByText("1 of 20").waitFor();
  await page.keyboard.press("ControlOrMeta+3");
  await page.getByRole("option", { selected: true }).waitFor();
  await page.keyboard.press("l");
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("me\n");
  const panel = page.getByRole("complementary", { name: "Labels" });
  await panel.getByText("You have not looked").waitFor();
  return { page, panel, question: page.getByRole("region", { name: "Question" }) };
}

test("ten cases labelled by keyboard outlast a kill", async ({ moot }) => {
  await importDebates(moot, debates);
  const ids = await debateIds(moot);
  const { page, question } = await startLabelling(moot);
  await page.keyboard.press("3");
  await expect(question).toContainText("Question 1?");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(question).toContainText("Question 0?");
  await page.keyboard.press("c");
  await page.keyboard.type("said 2 twice\n");
  // Faster than the cases are drawn.
  await page.keyboard.type("1234567x0y");
  await expect(question).toContainText("Question 10?");

  const shell = moot.app.process();
  const pids = await moot.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  const gone = once(shell, "exit");
  for (const pid of pids.toReversed()) process.kill(pid, "SIGKILL");
  await gone;

  const again = await moot.launch("study.moot");
  await moot.goTo("Cases");
  await again.getByRole("button", { name: "Labels", exact: true }).click();
  for (const name of ["By me", "Looked at"]) await again.getByRole("menuitem", { name, exact: true }).click();
  await expect(again.getByLabel("Debates found")).toHaveText("10 debates");
  const rows = (await exported(moot, "labels")).filter(({ kind }) => kind !== "withdrawn");
  expect(rows.map(({ debate }) => debate)).toEqual(ids.slice(0, 10));
  expect(rows.map(({ code }) => code)).toEqual([
    ...["redundancy", "drift", "mis-aggregation", "over-deliberation", "premature-stop", "conformity"],
    ...["minority-ignored", "extraction-error", null, "wrong-gold"],
  ]);
  expect(rows[0]).toMatchObject({ author: "me", note: "said 2 twice" });
});

// Two doctors and twenty patients: https://www.easycalculation.com/statistics/learn-cohens-kappa-index.php
// Both say yes to 12, only the first to 4, only the second to 2, and neither to 2. Kappa is 0.21.
test("a colleague's labels give a published kappa, are settled, and are charted", async ({ moot }) => {
  await importDebates(moot, debates);
  const theirs = (await debateIds(moot)).map((debate, n) =>
    n < 12 || n === 16 || n === 17 ? `${debate},colleague,label,Drift` : `${debate},colleague,nothing,`,
  );
  writeFileSync(moot.path("theirs.csv"), ["debate,author,kind,label", ...theirs].join("\n"));
  const { page, panel, question } = await startLabelling(moot);
  await page.keyboard.type(`${"2".repeat(16)}0000`);
  await page.getByText("That was the last case.").waitFor();

  await moot.answerDialogs(moot.path("theirs.csv"));
  await moot.command("Import a colleague’s labels");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("Added 20 label records by colleague.");
  await page.getByRole("button", { name: "See the agreement" }).click();
  const drift = page.getByRole("row", { name: /^Drift/ });
  await expect(drift.getByRole("cell")).toHaveText(["12", "2", "4", "2", "70%", "0.21"]);
  await moot.expectAccessible();
  expect(await moot.cli("import", "study.moot", "theirs.csv")).toContain("Added 0 label records.");
  expect(await moot.cli("labels", "study.moot")).toMatch(/Drift +12 +2 +4 +2 +0\.21/);

  await page.getByRole("button", { name: "Settle 6 debates" }).click();
  await expect(question).toContainText("Question 12?");
  await expect(panel).toContainText("Given by me; not by colleague.");
  await moot.expectAccessible();
  // The second key comes the moment that the next case is drawn, before its labels have been read.
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[aria-label=Question]")?.textContent.includes("Question 13?")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "k" }));
    }).observe(document.body, { subtree: true, childList: true });
  });
  await page.keyboard.press("Shift+K");
  await expect(question).toContainText("Question 14?");
  await expect(page.getByLabel("Debates found")).toHaveText("4 debates");

  await moot.goTo("Compare");
  await page.getByRole("tab", { name: "Labels" }).click();
  await expect(page.getByRole("button", { name: "Drift, vote, 85%: open 17 debates" })).toBeVisible();
  await moot.expectAccessible();
  const widths = await page
    .getByRole("button", { name: /^Drift, .*85%/ })
    .evaluateAll((bars) => bars.map((bar) => bar.firstElementChild?.clientWidth));
  expect(new Set(widths).size).toBe(1);
  await page.getByRole("button", { name: "Drift, totals, 80%: open 8 debates" }).click();
  await expect(page.getByLabel("Debates found")).toHaveText("8 debates");
});

test("a span of rendered text returns to the same words, in every view", async ({ moot }) => {
  await importDebates(moot, debates);
  const { page, panel } = await startLabelling(moot);
  await page.keyboard.press("ArrowRight");
  const item = page.getByRole("article", { name: "Debater 2" }).getByRole("listitem").first();
  await item.evaluate((it) =>
    getSelection()?.setBaseAndExtent(it.firstChild as Node, 3, it.lastChild as Node, 4),
  );
  await expect(panel).toContainText("Words of Debater 2, round 1");
  await page.keyboard.press("6");
  await expect(panel.getByLabel("Last change")).toHaveText("Saved: Conformity");
  const words = "apples make **twelve**, as $3 \\times 4$ sho";
  expect(await exported(moot, "labels")).toMatchObject([
    { quote: words, start: REPLY.indexOf(words), round: 1, debater: 1 },
  ]);

  const again = await moot.restart();
  const painted = () => again.evaluate(() => [...(CSS.highlights.get("labelled") ?? [])].map(String));
  await again.getByRole("button", { name: "Words of Debater 2, round 1" }).click();
  await expect.poll(painted).toEqual([expect.stringMatching(/^apples make twelve, as .+ sho$/)]);
  await again.keyboard.press("r");
  await expect.poll(painted).toEqual([words]);
});

test("a blind queue puts no method's name and nobody else's label on the page", async ({ moot }) => {
  await importDebates(moot, debates);
  const ids = await debateIds(moot);
  const decisions = ids.flatMap((debate) =>
    [0, 1].map((round) =>
      JSON.stringify({
        debate,
        round,
        decision: round ? "STOP" : "CONTINUE",
        answer: "2",
        pStop: round * 0.77,
      }),
    ),
  );
  writeFileSync(moot.path("decisions.jsonl"), decisions.join("\n"));
  await moot.cli("replay", "study.moot", "--decisions", "decisions.jsonl", "--name", "trained");
  const theirs = ids.map((debate) => `${debate},colleague,Drift,trained,a telltale note`);
  writeFileSync(moot.path("theirs.csv"), ["debate,author,label,method,note", ...theirs].join("\n"));
  await moot.cli("import", "study.moot", "theirs.csv");

  const { page, panel } = await startLabelling(moot);
  // The whole document: text, titles, ARIA labels and every other attribute.
  const telling = async () => [
    ...new Set(
      (await page.content()).match(
        /trained|vote|consensus|\bcot\b|\bstable\b|oracle|colleague(?!’s)|telltale|(?<=>|is )0\.77/g,
      ),
    ),
  ];
  await page.getByRole("button", { name: "Outcome", exact: true }).click();
  for (const name of ["trained", "Wrong"]) await page.getByRole("menuitem", { name, exact: true }).click();
  await expect
    .poll(telling)
    .toEqual(expect.arrayContaining(["trained", "vote", "consensus", "colleague", "telltale", "0.77"]));

  await expect(page.getByRole("menu")).toHaveCount(0);
  await page.keyboard.press("Shift+B");
  await expect(panel).toContainText("Verdict of Method A");
  expect(await telling()).toEqual([]);
  await page.keyboard.press("Shift+B");

  await page.keyboard.press("q");
  await page.getByLabel("Name", { exact: true }).fill("trained failures");
  await page.getByLabel("Debates, at most").fill("3");
  await page.getByText("Blind: hide").click();
  await page.getByRole("button", { name: "Draw and start" }).click();
  await expect(panel).toContainText("0 of 3");
  await expect(page.getByText("Method A stopped at round 1 and chose 2.")).toBeVisible();
  await page.keyboard.press("4");
  await expect(panel).toContainText("1 of 3");
  await page.keyboard.press("ArrowUp");
  await expect(panel.getByRole("listitem")).toHaveText(/Over-deliberation.*Verdict of Method A/);
  expect(await telling()).toEqual([]);

  const overlays = [
    ...["ControlOrMeta+K", "?", "q"].map((key) => () => page.keyboard.press(key)),
    ...["Methods", "Label what", "More"].map((name) => () => page.getByRole("button", { name }).click()),
  ];
  const overlay = page.locator(".backdrop, .popover");
  for (const open of overlays) {
    await open();
    await overlay.waitFor();
    expect(await telling()).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(overlay).toHaveCount(0);
  }
  for (const screen of ["Debate", "Compare", "Runs", "Models"] as const) {
    await moot.goTo(screen);
    expect(await telling()).toEqual([]);
  }
  expect((await exported(moot, "labels")).filter(({ author }) => author === "me")).toMatchObject([
    { code: "over-deliberation", method: "trained", blind: true },
  ]);
});

test("a label added to the codebook has its key, a place in the palette and a history", async ({ moot }) => {
  await importDebates(moot, debates);
  const { page, panel } = await startLabelling(moot);
  await page.keyboard.press("m");
  await moot.command("Edit the codebook");
  await page.getByRole("button", { name: "New label" }).click();
  await page.keyboard.type("Flatery\n");
  await page.getByRole("button", { name: "Edit Flatery" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Flattery");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Edit Flattery" }).click();
  await expect(page.getByRole("list", { name: "History" }).getByRole("listitem")).toHaveText([
    /^Flatteryme/,
    /^Flateryme/,
  ]);
  await moot.expectAccessible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Close" }).click();

  const given = panel.getByRole("listitem");
  await page.keyboard.press("9");
  await expect(given).toHaveText(["FlatteryThe debate"]);
  await page.keyboard.press("Shift+T");
  await moot.command("Label: Flattery");
  await expect(given).toHaveText(["FlatteryThe debate", "FlatteryDebater 2, round 0"]);
  await page.keyboard.press("9");
  await expect(given).toHaveCount(1);
  await panel.getByRole("button", { name: "Edit the note on Flattery" }).click();
  await page.keyboard.type("too kind\n");
  await expect(given).toHaveText(["FlatteryThe debatetoo kind"]);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(given).toHaveText(["FlatteryThe debate"]);
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(given).toHaveText(["FlatteryThe debatetoo kind"]);
});
