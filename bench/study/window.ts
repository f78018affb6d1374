import { symlinkSync } from "node:fs";
import type { Page } from "@playwright/test";
import { MootApp } from "../../e2e/MootApp";
import type { Bench } from "./Bench";
import { emptyWindowMemory, type Memory, memoryOf } from "./memory";
import { USUAL_SIZE } from "./syntheticStudy";
import { DEBATE, OPENED, ROUND, timeInput, timeKey, untilOpened } from "./timeInput";

const CASES = { changes: ".filter-chips", shows: ".case-list[aria-busy=false]" };
const FILTERS = [
  ["Outcome", "vote", "Mis-aggregated"],
  ["Outcome", "consensus", "Right"],
  ["Outcome", "history-vote", "Missed"],
  ["Disagreement", "cot", "and stable", "Only stable is right"],
  ["Standing", "In the figures"],
];
/** How long a finger holds the button down. The clock starts when it lets go. */
const PRESS_MS = 80;
/** The commonest words are the slowest to find. */
const SEARCHES = ["th", "the", "equation", "12", '"of the"', "find value", "therefore"];

/** Each row of the table, by the keys and clicks of a user. */
export async function window(bench: Bench): Promise<void> {
  const { study } = bench;
  const empty = process.platform === "linux" && (await emptyWindowMemory(bench.folder));
  const moot = new MootApp(bench.folder);
  const [launches, openings, replays]: [number[], number[], number[]] = [[], [], []];
  try {
    for (let n = 0; n < 3; n++) {
      await moot.app?.close();
      const start = performance.now();
      await untilOpened(await moot.launch(study));
      launches.push(performance.now() - start);
    }
    bench.times("launch, until a debate of the study shows", launches, bench.scaled(2000));

    const { page } = moot;
    await reading(bench, page);
    await moot.goTo("Cases");
    await finding(bench, page);
    await moot.goTo("Compare");
    await threshold(bench, page);
    if (empty) memory(bench, await memoryOf(moot.app), empty);

    for (let n = 0; n < 3; n++) {
      await moot.goTo("Debate");
      await moot.newStudy(`empty ${n}`);
      // Under a new name, so that the window does not know which debate to begin with.
      symlinkSync(study, moot.path(`opened ${n}.moot`));
      await moot.answerDialogs(moot.path(`opened ${n}.moot`));
      openings.push(await timeKey(page, "ControlOrMeta+O", OPENED));
      replays.push(await timeKey(page, "ControlOrMeta+2", { changes: ".compare-content" }));
    }
    bench.times("open the study", openings, bench.scaled(500));
    bench.times("replay every method with its statistics, and draw them", replays, bench.scaled(1000));
  } finally {
    await moot.app?.close();
  }
}

async function reading(bench: Bench, page: Page): Promise<void> {
  const [steps, debates]: [number[], number[]] = [[], []];
  for (let n = 0; n < 15; n++) {
    debates.push(await timeKey(page, "ArrowDown", DEBATE));
    while (steps.length < 25 && (await page.getByRole("button", { name: "Next round" }).isEnabled()))
      steps.push(await timeKey(page, "ArrowRight", ROUND));
  }
  bench.times("step a round", steps, bench.scaled(16));
  bench.times("next debate", debates, bench.scaled(50));
}

async function finding(bench: Bench, page: Page): Promise<void> {
  const [filters, firsts, searches]: [number[], number[], number[]] = [[], [], []];
  const chips = page.getByRole("list", { name: "Filters" });
  for (const [menu, ...items] of FILTERS) {
    const item = (name?: string) => page.getByRole("menuitem", { name, exact: true });
    // Far enough down the list that the filter will begin with another debate.
    await page.getByRole("option").last().click();
    await page.getByRole("button", { name: menu, exact: true }).click();
    for (const name of items.slice(0, -1)) await item(name).click();
    const choose = () => item(items.at(-1)).click({ delay: PRESS_MS });
    firsts.push(
      await timeInput(page, DEBATE, async () => filters.push(await timeInput(page, CASES, choose))),
    );
    await chips.getByRole("button").click();
  }
  bench.times("filter", filters, bench.scaled(100));
  bench.times("filter, until its first debate shows as well", firsts);

  for (const search of SEARCHES)
    searches.push(await timeInput(page, CASES, () => page.getByRole("textbox").fill(search)));
  await chips.getByRole("button").click();
  bench.times("search", searches, bench.scaled(100));
}

async function threshold(bench: Bench, page: Page): Promise<void> {
  const tab = page.getByRole("tab", { name: "Threshold" });
  await tab.waitFor({ timeout: 0 });
  const sweep = { changes: ".compare-content", shows: ".threshold-slider" };
  bench.times("sweep a moderator's 101 thresholds", [await timeInput(page, sweep, () => tab.click())]);
  await page.getByRole("slider").focus();
  const moves: number[] = [];
  for (let n = 0; n < 9; n++) moves.push(await timeKey(page, "ArrowRight", { changes: ".threshold-slider" }));
  bench.times("move the threshold", moves, bench.scaled(100));
}

function memory(bench: Bench, used: Memory, empty: Memory): void {
  const above = (kind: keyof Memory) => used[kind] - empty[kind];
  const target = { text: "300 MB", met: above("proportional") <= 300 };
  bench.row(
    `memory after all of these, above an empty window's ${empty.proportional} MB`,
    `${above("proportional")} MB (${above("resident")} MB with shared pages counted in each process)`,
    bench.options.size > USUAL_SIZE ? undefined : target,
  );
  bench.row("of which the window's own process", `${above("page")} MB`);
}
