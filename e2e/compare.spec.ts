import { importModerators, importSums, openCompare, reportOf, rowOf } from "./compareStudy";
import { expect, test } from "./test";

const percent = (share: number | null) => `${((share ?? Number.NaN) * 100).toFixed(1)}%`;

test.describe("with two moderators", () => {
  test.beforeEach(async ({ moot }) => {
    await importSums(moot);
    await importModerators(moot);
  });

  test("a mis-aggregation count opens exactly that many debates, and Back returns to it", async ({
    moot,
  }) => {
    const report = await reportOf(moot);
    const [group] = report.groups.filter(({ benchmark }) => benchmark === "sums");
    const { page, panel, showTab, found } = await openCompare(moot);

    const pooled = rowOf(report, "untrained").misAggregated;
    const count = panel("Outcomes").getByRole("button", { name: /^untrained, mis-aggregated:/ });
    await expect(count).toHaveText(String(pooled));
    await count.click();
    await expect(found).toHaveText(`${pooled} debates`);
    await page.keyboard.press("ControlOrMeta+[");

    await showTab("By benchmark");
    await page.getByText("Show the paper's figures").click();
    const cell = page.getByRole("button", { name: /^untrained, mis-aggregated \(sums\)/ });
    await cell.scrollIntoViewIfNeeded();
    const scrollTop = () => page.getByRole("tabpanel").evaluate((it) => it.scrollTop);
    const left = await scrollTop();
    expect(left).toBeGreaterThan(0);
    await cell.click();
    await expect(found).toHaveText(`${group && rowOf(group, "untrained").misAggregated} debates`);

    await page.keyboard.press("ControlOrMeta+[");
    await expect(cell).toBeFocused();
    await expect(page.getByRole("checkbox", { name: "Show the paper's figures" })).toBeChecked();
    await expect.poll(scrollTop).toBe(left);
  });

  test("a chart's point opens its debates, from its mark or from its label", async ({ moot }) => {
    const report = await reportOf(moot);
    const { page, panel, showTab, found } = await openCompare(moot);
    await panel("Accuracy against tokens").getByText("consensus").click();
    await expect(page.getByRole("list", { name: "Filters" })).toContainText("consensus");
    await expect(found).toHaveText(`${rowOf(report, "consensus").n} debates`);
    await page.keyboard.press("ControlOrMeta+[");

    await showTab("Rounds");
    const point = panel("Accuracy and coverage by round").getByRole("button", {
      name: "Covered so far, round 1",
    });
    await point.click();
    await expect(found).toHaveText(`${report.rounds[1]?.covered} debates`);
    await page.keyboard.press("ControlOrMeta+[");
    await expect(point).toBeFocused();
  });

  test("a cell of the 2×2 opens its debates, by keyboard too, and the pair is kept", async ({ moot }) => {
    const report = await reportOf(moot, "--reference", "untrained");
    const { versus } = rowOf(report, "trained");
    const { page, panel, found } = await openCompare(moot);
    const cells = page.getByRole("table", { name: "Who was right" });
    await expect(cells.locator("strong")).toHaveText(
      [versus?.both, versus?.onlyA, versus?.onlyB, versus?.neither].map(String),
    );
    await expect(panel("Head to head")).toContainText("trained is more accurate than untrained.");
    await cells.getByRole("button", { name: "trained right, untrained wrong" }).click();
    await expect(found).toHaveText(`${versus?.onlyA} debates`);
    await page.keyboard.press("ControlOrMeta+[");

    await page.getByRole("button", { name: "First method" }).click();
    await page.getByRole("option", { name: "consensus" }).click();
    await expect(panel("Head to head")).toContainText("do not show that either is more accurate");
    await cells.getByRole("button", { name: "both right" }).focus();
    // Some of axe's rules look only at what is scrolled into view.
    await moot.expectAccessible();
    for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(found).toHaveText(`${rowOf(report, "consensus").versus?.neither} debates`);
    await page.keyboard.press("ControlOrMeta+[");
    await expect(cells.getByRole("button", { name: "consensus and untrained both wrong" })).toBeFocused();

    // A panel's figures are one tab stop.
    await page.keyboard.press("Tab");
    await expect(page.getByRole("button", { name: "Unparsed replies" })).toBeFocused();
  });

  test("the slider moves accuracy and cost, and a threshold is saved with where it was picked", async ({
    moot,
  }) => {
    const trained = rowOf(await reportOf(moot), "trained");
    const { page, panel, showTab } = await openCompare(moot);
    await showTab("Threshold");
    const figures = panel("P(STOP) threshold").getByRole("definition");
    // The scripted moderator says STOP from 0.5, where the slider starts.
    await expect(figures.first()).toHaveText(percent(trained.accuracy));
    await expect(figures.nth(1)).toHaveText(String(Math.round(trained.meanTokens ?? 0)));

    await page.getByRole("slider").press("End");
    await expect(figures.nth(2)).toHaveText("4.00");
    await page.getByRole("slider").press("Home");
    await expect(figures.nth(2)).toHaveText("1.00");
    const [accuracy, tokens] = await figures.allTextContents();
    expect(accuracy).not.toBe(percent(trained.accuracy));
    expect(Number(tokens)).toBeLessThan(trained.meanTokens ?? 0);

    const validated = panel("Chosen on validation questions");
    const [threshold, heldOutAccuracy, , heldOut] = await validated.getByRole("definition").allTextContents();
    for (const choice of [validated, panel("Picked on the shown questions")]) {
      await choice.getByRole("button", { name: "Save as a method" }).click();
      await choice.getByRole("button", { name: "Saved" }).waitFor();
    }
    const { methods } = await reportOf(moot);
    expect(
      methods.flatMap((row) => (row.tunedOn ? [[row.name, row.tunedOn, percent(row.accuracy), row.n]] : [])),
    ).toEqual([
      [`trained ≥${threshold} val`, "validation", heldOutAccuracy, Number(heldOut)],
      ["trained ≥0.00", "shown", accuracy, 60],
    ]);
    expect(Number(heldOut)).toBeLessThan(60);
    await expect(panel("Before you quote these figures")).toContainText("picked on the questions shown");
  });

  test("a composed method appears in the tables, and can be removed", async ({ moot }) => {
    const { page, panel } = await openCompare(moot);
    const dialog = page.getByRole("dialog", { name: "Methods" });
    await page.getByRole("button", { name: "Methods", exact: true }).click();
    await dialog.getByRole("button", { name: /Stops$/ }).click();
    await page.getByRole("option", { name: "When a moderator says STOP" }).click();
    await dialog.getByRole("button", { name: /Answers$/ }).click();
    await page.getByRole("option", { name: "The majority of that round" }).click();
    await dialog.getByRole("textbox", { name: "Name" }).fill("vote");
    await dialog.getByRole("button", { name: "Add method" }).click();
    await expect(dialog.getByRole("alert")).toContainText('"vote" is a built-in method');
    await dialog.getByRole("textbox", { name: "Name" }).fill("");
    await dialog.getByRole("button", { name: "Add method" }).click();

    const row = panel("Outcomes").getByRole("row", { name: /^trained\+vote/ });
    await row.waitFor();
    const report = await reportOf(moot);
    await expect(row).toContainText(percent(rowOf(report, "trained+vote").accuracy));
    expect(rowOf(report, "trained+vote").stops).toEqual(rowOf(report, "trained").stops);

    await page.getByRole("button", { name: "Reference method" }).click();
    await page.getByRole("option", { name: "trained+vote" }).click();
    await page.getByRole("button", { name: "Methods", exact: true }).click();
    await dialog.getByRole("button", { name: "Remove trained+vote" }).click();
    await dialog.getByRole("button", { name: "Undo" }).click();
    await dialog.getByRole("button", { name: "Remove trained+vote" }).click();
    await dialog.getByRole("button", { name: "Undo" }).waitFor();
    await dialog.getByRole("button", { name: "Close" }).click();
    await expect(panel("Outcomes").getByRole("rowheader")).toHaveCount(12);
    await expect(page.getByRole("button", { name: "Reference method" })).toHaveText("vote");
  });
});

test("with rules alone no winner is named, and empty pages say what to do next", async ({ moot }) => {
  await importSums(moot);
  const { page, panel, showTab } = await openCompare(moot);
  await expect(page.getByText("No method beats all the others.")).toBeVisible();
  await expect(panel("Head to head").getByRole("columnheader", { name: "vote@0 right" })).toBeVisible();

  await showTab("Threshold");
  await expect(page.getByRole("heading", { name: "No moderator has been replayed" })).toBeVisible();
  await page.getByRole("button", { name: "Import decisions" }).click();
  await expect(page.getByRole("dialog")).toContainText("decisions");
  await page.keyboard.press("Escape");

  await moot.newStudy("empty");
  await moot.goTo("Compare");
  await expect(page.getByRole("heading", { name: "Nothing to compare yet" })).toBeVisible();
  await page.getByRole("button", { name: "Go to Runs" }).click();
  await expect(page.getByRole("heading", { name: "Runs", level: 1 })).toBeVisible();
});
