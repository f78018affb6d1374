import { readFileSync } from "node:fs";
import { importSums, openCompare } from "./compareStudy";
import { importDebates } from "./importDebates";
import type { MootApp } from "./MootApp";
import { expect, test } from "./test";

async function save(moot: MootApp, button: string, name: string): Promise<Buffer> {
  await moot.answerDialogs(moot.path(name));
  await moot.page.getByRole("dialog").getByRole("button", { name: button }).click();
  await expect(moot.page.getByRole("dialog")).toBeHidden();
  return readFileSync(moot.path(name));
}

/** Opens a file in a window of its own, which may load nothing else. `asked` lists what it tried to. */
async function openOffline(moot: MootApp, name: string) {
  const opened = moot.app.waitForEvent("window");
  const asked = await moot.app.evaluateHandle(async ({ BrowserWindow }, path) => {
    const window = new BrowserWindow({ width: 1280, height: 800, webPreferences: { partition: "offline" } });
    const urls: string[] = [];
    window.webContents.session.webRequest.onBeforeRequest(({ url, resourceType }, answer) => {
      const cancel = resourceType !== "mainFrame";
      if (cancel) urls.push(url);
      answer({ cancel });
    });
    await window.loadFile(path);
    return urls;
  }, moot.path(name));
  const page = await opened;
  page.on("pageerror", (error) => moot.errors.push(error));
  return { page, asked: () => asked.jsonValue() };
}

test("a table holds the screen's figures, and a chart its marks, legend and font", async ({ moot }) => {
  await importSums(moot);
  const { page, panel } = await openCompare(moot);
  await moot.setTheme("dark");

  await expect(panel("Accuracy against tokens").getByRole("button", { name: "oracle bound" })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Shift+E");
  await expect(page.getByRole("img", { name: "Accuracy against tokens" })).toBeVisible();
  const svg = String(await save(moot, "Save as SVG", "chart.svg"));
  for (const words of ["consensus", "Tokens a question", "95% interval of vote"])
    expect(svg).toContain(`>${words}<`);
  // The frontier, in the light theme's colour.
  expect(svg).toContain('stroke="#0e8a9c"');
  expect(svg).toContain("src:url(data:font/woff2");
  expect(svg).not.toMatch(/foreignObject|var\(|NaN/);

  await panel("Outcomes").getByRole("button", { name: "Save as a picture" }).click();
  await save(moot, "Save as PNG", "chart.png");
  const picture = await moot.app.evaluate(({ nativeImage }, path) => {
    const image = nativeImage.createFromPath(path);
    const pixels = image.toBitmap();
    let green = 0;
    for (let at = 1; at < pixels.length; at += 4) if ((pixels[at] ?? 0) > (pixels[at + 1] ?? 0) + 60) green++;
    return { width: image.getSize().width, green: green / (pixels.length / 4) };
  }, moot.path("chart.png"));
  expect(picture.width).toBeGreaterThan(1200);
  expect(picture.green).toBeGreaterThan(0.05);

  await moot.command("all measures");
  await moot.command("against consensus");
  await expect(panel("Results").getByText("Against consensus")).toBeVisible();
  const shown = await page
    .locator(".compare-panel tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("td")].map((cell) => cell.textContent?.replace("reference", "")),
      ),
    );
  await page.keyboard.press("ControlOrMeta+E");
  await page.getByRole("radio", { name: "Markdown" }).click();
  await moot.expectAccessible();
  const written = String(await save(moot, "Export…", "table.md"))
    .split("\n")
    .filter((line) => /^\| (?!Method|-)/.test(line))
    .map((line) =>
      line
        .split("|")
        .slice(2, -1)
        .map((cell) => cell.replace(/[\\↑↓]/g, "").trim()),
    );
  expect(shown.length).toBeGreaterThan(15);
  expect(written.slice(0, shown.length)).toEqual(shown);
});

test("filtered cases become a page that needs no network, where text stays text", async ({ moot }) => {
  const markup = "</script><!--<script><img src=x onerror=\"document.title='ran'\"> ![a](b.png)";
  const rounds = (last: number) => [
    [`${markup} <answer>1</answer>`, "Half is $\\frac{1}{2}$ <answer>2</answer>"],
    [`Still <answer>${last}</answer>`, `Agreed <answer>${last}</answer>`],
  ];
  const debates = [2, 1, 2].map((last, n) => ({
    question: `Question ${n} ${markup}`,
    gold: 1,
    rounds: rounds(last),
  }));
  await importDebates(moot, debates);
  const app = await moot.launch("study.moot");
  await moot.goTo("Cases");
  await expect(app.getByLabel("Debates found")).toHaveText("3 debates");
  await moot.command("filter: consensus, mis-agg");
  await expect(app.getByLabel("Debates found")).toHaveText("2 debates");
  await app.keyboard.press("ControlOrMeta+E");
  const html = await save(moot, "Export…", "cases.html");
  const filter = ["--method", "consensus", "--measure", "misAggregated"];
  await moot.cli("export", "study.moot", "--what", "debates", "--out", "cli.html", ...filter);
  expect(html.equals(readFileSync(moot.path("cli.html")))).toBe(true);

  const { page, asked } = await openOffline(moot, "cases.html");
  const [first, second] = [
    page.getByRole("article", { name: "Debater 1" }),
    page.getByRole("article", { name: "Debater 2" }),
  ];
  await expect(first).toContainText("</script><!--<script><img src=x");
  await expect(second.locator(".katex")).toBeVisible();
  expect((await first.boundingBox())?.y).toBe((await second.boundingBox())?.y);
  await expect(page.getByRole("rowgroup", { name: "consensus" })).toContainText("Mis-aggregated");
  await page.keyboard.press("ArrowRight");
  await expect(first).toContainText("Still");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("region", { name: "Question" })).toContainText("Question 2");
  await page.getByText("All rounds at once").click();
  await expect(first).toHaveCount(2);
  expect([await page.title(), await page.locator("img").count(), await asked()]).toEqual([
    "study.moot · 2 debates · Moot",
    0,
    [],
  ]);
});
