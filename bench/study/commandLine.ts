import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Study } from "../../main/study/Study";
import type { Bench } from "./Bench";
import { moot } from "./moot";
import { syntheticDebate } from "./syntheticDebate";
import { syntheticFiles } from "./syntheticStudy";

const DYLAN = resolve("../shared/data/debates/dylan-math");
const GRADED_REPLIES = 10_000;

const repeat = (times: number, ...args: string[]) => Array.from({ length: times }, () => moot(...args));

export function commands(bench: Bench): void {
  const { study } = bench;
  bench.times("`moot --help`", repeat(9, "--help"), 200);
  bench.times("`moot report`", repeat(3, "report", study), bench.scaled(1500));
}

/** Work that reads or writes every reply, on a new study. */
export function bulk(bench: Bench): void {
  const { size, seed } = bench.options;
  const path = (name: string) => join(bench.folder, name);
  const study = path("imported.moot");
  const files = syntheticFiles(bench.folder, size, seed);
  bench.times("`moot import`, with grading", [moot("import", study, ...files)]);
  bench.times("`moot export --what debates`", [
    moot("export", study, "--what", "debates", "--out", path("exported.jsonl")),
  ]);
  bench.times("`moot train policy`", [moot("train", "policy", study, "--out", path("policy.json"))]);

  const ungraded = new Study(study, { create: false });
  ungraded.run("delete from grade");
  ungraded.close();
  bench.times("grade the whole study anew, and report", [moot("report", study)]);

  writeFileSync(path("stray.jsonl"), JSON.stringify({ ...syntheticDebate(size, seed), run: "stray" }));
  moot("import", study, path("stray.jsonl"));
  bench.times("`moot remove`, a run beside them", [moot("remove", study, "--run", "stray", "--yes")]);

  const cases = Array.from({ length: GRADED_REPLIES }, (_, n) => {
    const { rounds, ...question } = syntheticDebate(n, seed);
    return JSON.stringify({ ...question, prediction: rounds[0]?.[0] });
  });
  writeFileSync(path("cases.jsonl"), cases.join("\n"));
  bench.times(`\`moot grade\`, ${GRADED_REPLIES.toLocaleString("en")} replies`, [
    moot("grade", path("cases.jsonl")),
  ]);

  const action = "`moot import`, DyLAN's real debates";
  if (existsSync(DYLAN)) {
    const logs = readdirSync(DYLAN).map((name) => join(DYLAN, name));
    bench.times(action, [moot("import", path("dylan.moot"), ...logs)], 30_000);
  } else bench.row(action, "not measured: they are not in ../shared/data");
}
