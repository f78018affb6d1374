import type { Locator } from "@playwright/test";
import type { Bridge } from "../electron/bridge";
import type { Output } from "../main/api/contract";
import { importModerators, importSums, openCompare, reportOf, rowOf } from "./compareStudy";
import { expect, test } from "./test";

const TABS = ["Overview", "By benchmark", "All measures", "Rounds", "Threshold"];

/** Each row's figures by its method, as numbers. */
async function figuresOf(panel: Locator): Promise<Record<string, number[]>> {
  await panel.getByRole("table").waitFor();
  const rows = await panel
    .locator("tbody tr")
    .evaluateAll((all) =>
      all.map((row) =>
        [row.querySelector(".method-label"), ...row.querySelectorAll(".figure")].map(
          (it) => it?.textContent ?? "",
        ),
      ),
    );
  const numbers = (cells: string[]) =>
    cells
      .join(" ")
      .replaceAll(",", "")
      .match(/−?\d+(\.\d+)?/g) ?? [];
  return Object.fromEntries(
    rows.map(([name, ...cells]) => [name, numbers(cells).map((text) => Number(text.replace("−", "-")))]),
  );
}

/** Matches a figure that is shown to this many decimals. */
const shown = (value: number | null | undefined, decimals: number) =>
  expect.closeTo(value ?? Number.NaN, decimals - 0.01);
const points = (share: number | null | undefined) => shown((share ?? Number.NaN) * 100, 1);

test.beforeEach(async ({ moot }) => {
  await importSums(moot);
  await importModerators(moot);
});

test("the screen's figures are those of moot report", async ({ moot }) => {
  const report = await reportOf(moot);
  const { page, panel, showTab } = await openCompare(moot);
  const expectRows = async (
    title: string,
    { methods }: typeof report,
    cells: (row: (typeof methods)[0]) => unknown[],
  ) =>
    expect(async () =>
      expect(await figuresOf(panel(title))).toEqual(
        Object.fromEntries(methods.map((row) => [row.name, cells(row)])),
      ),
    ).toPass({ timeout: 20_000 });
  const expectResults = (of: typeof report) =>
    expectRows("Results", of, ({ versus, interval, ...row }) => [
      row.n,
      ...[row.accuracy, interval?.low, interval?.high].map(points),
      ...(versus
        ? [
            ...[versus.difference, versus.interval.low, versus.interval.high].map(points),
            shown(Math.max(0.001, versus.pHolm), 3),
          ]
        : []),
      ...[row.correct, row.rescued, row.misAggregated, row.missed],
      shown(row.meanRounds, 2),
      shown(row.meanTokens, 0),
    ]);

  await showTab("By benchmark");
  const across = (name: string) => [...report.groups, report].map((table) => rowOf(table, name));
  expect(report.groups).toHaveLength(2);
  await expectRows("Accuracy", report, ({ name }) => across(name).map((row) => points(row.accuracy)));
  await expectRows("Covered and mis-aggregated", report, ({ name }) =>
    across(name).flatMap((row) => [row.covered, row.misAggregated]),
  );
  await expectRows("Tokens a question", report, ({ name }) =>
    across(name).map((row) => shown(row.meanTokens, 0)),
  );

  await showTab("Rounds");
  await expectRows("Where each method stops", report, (row) => [
    ...row.stops,
    shown(row.meanRounds, 2),
    row.tooEarly,
    row.overDeliberated,
  ]);

  await showTab("All measures");
  await expectResults(report);
  await expectRows("Where answers are lost", report, (row) => [
    ...[row.covered, row.coveredAtHorizon, points(row.misAggregatedOfCovered)],
    ...[
      row.tooEarly,
      row.overDeliberated,
      row.cutShort,
      row.ties,
      row.unanswered,
      row.malformed,
      row.troubled,
    ],
  ]);

  await page.getByRole("button", { name: "Choose benchmarks" }).click();
  await page.getByRole("menuitemcheckbox", { name: "sums" }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Reference method" }).click();
  await page.getByRole("option", { name: "cot" }).click();
  await expectResults(await reportOf(moot, "--benchmark", "sums", "--reference", "cot"));
});

test("every figure on every page names exactly the debates that it counts", async ({ moot }) => {
  const { page, showTab } = await openCompare(moot);
  await showTab("Threshold");
  // A method on a subset of the debates, so that counts differ between rows.
  await page.getByRole("button", { name: "Save as a method" }).first().click();
  await page.getByRole("button", { name: "Saved" }).waitFor();

  for (const sameDebates of [false, true]) {
    if (sameDebates) {
      await page.getByRole("button", { name: "Compare on the same debates" }).click();
      await expect(
        page.getByText(/Every method has a verdict on (\d+) of .* has the fewest: \1/),
      ).toBeVisible();
    }
    for (const tab of TABS) {
      await showTab(tab);
      await expect(page.locator(".compare [inert], .compare [role=progressbar]")).toHaveCount(0);
      if (tab === "Overview") await page.getByRole("table", { name: "Who was right" }).waitFor();
      for (const plot of await page.locator(".plot").all())
        await plot.locator(".plot-point, .sweep-cursor").first().waitFor();
      const checked = await page.locator("[data-cases]").evaluateAll((figures) =>
        Promise.all(
          figures.map(async (figure) => {
            const { moot: bridge } = window as unknown as { moot: Bridge };
            const input = { filter: JSON.parse(figure.getAttribute("data-cases") ?? ""), limit: 0 };
            const { total } = (await bridge.request("call", {
              name: "cases.list",
              input,
            })) as Output<"cases.list">;
            return { label: figure.ariaLabel ?? "", total };
          }),
        ),
      );
      expect(checked.length).toBeGreaterThan(20);
      expect(checked.filter(({ label, total }) => !label.match(`open ${total} debates?$`))).toEqual([]);
    }
  }
});

test("every page is accessible in light and dark, and no chart label covers another", async ({ moot }) => {
  // Ten passes of axe over hundreds of figures.
  test.slow();
  const { page, panel, showTab } = await openCompare(moot);
  await moot.resize(1280, 720);
  const labels = panel("Accuracy against tokens").locator(".plot-label");
  await expect(labels).toHaveCount(11);
  const collisions = () =>
    labels.evaluateAll((all) => {
      const boxes = all.map((label) => label.getBoundingClientRect());
      return boxes.flatMap((a, index) =>
        boxes
          .slice(index + 1)
          .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
      );
    });
  await expect.poll(collisions).toEqual([]);

  for (const tab of TABS) {
    await showTab(tab);
    if (tab === "By benchmark") await page.getByText("Show the paper's figures").click();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    for (const theme of ["light", "dark"] as const) {
      await moot.setTheme(theme);
      await moot.expectAccessible();
    }
  }
});
