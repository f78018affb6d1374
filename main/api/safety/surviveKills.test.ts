import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { deriveSeed } from "../../debate/seed";
import { Study } from "../../study/Study";
import type { Life } from "../testing/doomedEngine";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const KILLS = { run: 20, import: 15, label: 15 };
const setup = { models: ["a"], maxRound: 3, moderator: { model: "a" } };

// Bundled once, so that each of the fifty processes starts quickly. Inside the tree, to find its packages.
mkdirSync("out", { recursive: true });
const outDir = mkdtempSync(resolve("out", "doomed-"));
const ssr = "main/api/testing/doomedEngine.ts";
const output = { entryFileNames: "doomed.js" };
beforeAll(async () => {
  await build({
    logLevel: "error",
    build: { ssr, outDir, target: "node20.19", rolldownOptions: { output } },
  });
}, 120_000);
afterAll(() => rmSync(outDir, { recursive: true }));

function inspect<Result>(path: string, read: (study: Study) => Result): Result {
  const study = new Study(path, { create: false });
  try {
    expect(study.column("pragma integrity_check")).toEqual(["ok"]);
    expect(study.all("pragma foreign_key_check")).toEqual([]);
    return read(study);
  } finally {
    study.close();
  }
}

/** Kills one process after another on `killed.moot`. `stored` counts what each left, and checks it. */
function killRepeatedly(folder: string, work: Life["work"], stored: (study: Study) => number): number {
  let kept = 0;
  for (let kill = 0; kill < KILLS[work]; kill++) {
    const statements = 1 + (deriveSeed(work, kill, "statement") % 100);
    const microseconds = deriveSeed(work, kill, "delay") % 600;
    const life: Life = { folder, work, setup, from: kept, statements, microseconds };
    const child = spawnSync(process.execPath, [join(outDir, "doomed.js"), JSON.stringify(life)]);
    expect(child.signal, String(child.stderr)).toBe("SIGKILL");
    const acknowledged = Math.max(kept, ...String(child.stdout).split("\n").map(Number));
    kept = inspect(join(folder, "killed.moot"), stored);
    expect(kept, JSON.stringify(life)).toBeGreaterThanOrEqual(acknowledged);
  }
  expect(kept).toBeGreaterThan(KILLS[work] / 2);
  return kept;
}

const contents = (study: Study) => ({
  turns: study.all(
    `select debate.id, status, round, debater, data from debate
     join turn on turn.debate = seq join call on call.id = turn.call order by 1, 3, 4`,
  ),
  decisions: study.all(
    `select debate.id, role, step, data from debate
     join decision on decision.debate = seq join call on call.id = decision.call order by 1, 2, 3`,
  ),
  rows: study.column("select count(*) from call union all select count(*) from search"),
});

describe("after each SIGKILL the study is sound and holds all that was acknowledged", {
  timeout: 300_000,
}, () => {
  test("a run resumes to the very turns and decisions of one that was never killed", async () => {
    const { call, file, folder, path, addQuestions, run } = await testEngine();
    await addQuestions(numberedQuestions(30));
    await call("study.saveCopy", { file: file("killed.moot") });
    await run(setup);
    const report = await call("compare.report", {});
    const unbroken = inspect(path, contents);

    let earlier = [];
    killRepeatedly(folder, "run", (study) => {
      const calls = study.all("select * from call order by id");
      expect(calls.slice(0, earlier.length)).toEqual(earlier);
      earlier = calls;
      return contents(study).turns.length;
    });

    await call("study.open", { file: file("killed.moot") });
    await run(setup);
    expect(unbroken.turns).toHaveLength(30 * 2 * 4);
    expect(inspect(join(folder, "killed.moot"), contents)).toEqual(unbroken);
    expect(await call("compare.report", {})).toEqual(report);
  });

  test("an import is there whole or not at all, and importing again doubles nothing", async () => {
    const { call, file, folder, path, finish } = await testEngine();
    await call("study.saveCopy", { file: file("killed.moot") });
    const log = (n: number) =>
      ["a", "b"].map((part) => ({ question: `Question ${n}${part}?`, gold: "1", rounds: [[`${n}`, part]] }));
    const files = Array.from({ length: 100 }, (_, n) => file(`${n}.jsonl`, log(n)));

    const kept = killRepeatedly(folder, "import", (study) => {
      const turnsByFile = study.column(
        "select count(*) from debate join turn on turn.debate = seq group by run",
      );
      expect(turnsByFile).toEqual(study.column("select 4 from run"));
      return turnsByFile.length;
    });

    const importAll = () => finish(call("import.debates", { files: files.slice(0, kept + 2) }));
    await importAll();
    await call("study.open", { file: file("killed.moot") });
    expect((await importAll()).message).toContain("Imported 4 debates.");
    expect(inspect(join(folder, "killed.moot"), contents)).toEqual(inspect(path, contents));
  });

  test("labels that were given together are there together, once and in order", async () => {
    const { call, file, folder, addQuestions, run } = await testEngine();
    await addQuestions(numberedQuestions(3));
    await run({ maxRound: 0 });
    await call("study.saveCopy", { file: file("killed.moot") });
    killRepeatedly(folder, "label", (study) => {
      const notes = study.column("select data ->> 'note' from label order by rowid");
      expect(notes).toEqual(notes.map((_, n) => String(n >> 1)));
      expect(notes.length % 2).toBe(0);
      return notes.length / 2;
    });
  });
});
