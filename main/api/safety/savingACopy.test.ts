import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Study } from "../../study/Study";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const TURNS =
  "select debate, round, debater, data from turn join call on call.id = turn.call order by 1, 2, 3";

test("a copy saved during a run is one whole file, from which the run can be finished", async () => {
  const { call, file, folder, addQuestions, finish, run, requests } = await testEngine();
  await addQuestions(numberedQuestions(40));
  const job = await call("runs.start", { setup: { models: ["a"] } });
  await vi.waitUntil(() => requests.length > 20, { interval: 1, timeout: 30_000 });
  await call("study.saveCopy", { file: file("copy.moot") });
  await finish(Promise.resolve(job));
  expect(readdirSync(folder).filter((name) => name.startsWith("copy"))).toEqual(["copy.moot"]);

  const [original, copy] = ["test", "copy"].map(
    (name) => new Study(join(folder, `${name}.moot`), { create: false }),
  );
  expect(copy.column("pragma integrity_check")).toEqual(["ok"]);
  expect(copy.all(TURNS).length).toBeGreaterThan(15);
  expect(copy.all(TURNS).length).toBeLessThan(40 * 2 * 6);
  await call("study.open", { file: file("copy.moot") });
  await run();
  expect(copy.all(TURNS)).toEqual(original.all(TURNS));
  for (const study of [original, copy]) study.close();
});

test("a copy never replaces the study itself or one that is open, and a failed one leaves nothing", async () => {
  const { call, file, folder, path } = await testEngine();
  const copyTo = (name: string) => call("study.saveCopy", { file: file(name) });
  symlinkSync(path, join(folder, "link.moot"));
  await expect(copyTo("link.moot")).rejects.toThrow(/is the study itself/);

  const other = new Study(join(folder, "other.moot"), { create: true });
  await expect(copyTo("other.moot")).rejects.toThrow(/other\.moot is open/);
  other.close();
  await copyTo("other.moot");

  await expect(copyTo("absent/copy.moot")).rejects.toThrow(/copy\.moot could not be written/);
  expect(existsSync(join(folder, "absent"))).toBe(false);
});
