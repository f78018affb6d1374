import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { createEngine } from "../createEngine";
import { clientOf } from "../testing/clientOf";
import { labelledStudy, twoRoundDebates } from "../testing/labelledStudy";

/** Starts a Moot whose demo holds these debates, for the user whose files are in `home`. */
async function mootShipping(debates: readonly object[], home: string) {
  const source = await labelledStudy(debates);
  await source.call("study.saveCopy", { file: source.file("demo.moot") });
  const demoPath = join(source.folder, "demo.moot.gz");
  writeFileSync(demoPath, gzipSync(readFileSync(join(source.folder, "demo.moot"))));
  const engine = createEngine({ emit() {}, demoPath });
  onTestFinished(engine.close);
  const { call } = clientOf(engine, home);
  const openDemo = () => call("study.openDemo", { folder: engine.grant(home, "write").handle });
  const ids = async () => (await call("cases.list", {})).items.map(({ id }) => id);
  return { engine, call, openDemo, ids };
}

test("a newer demo replaces the user's, takes over their labels, and leaves their copy as it was", async () => {
  const { folder: home } = await labelledStudy([]);
  const [kept, dropped, ...added] = twoRoundDebates(4);
  const older = await mootShipping([kept, dropped], home);
  expect(await older.openDemo()).toEqual({ earlier: [] });
  const code = await older.call("codebook.save", { name: "Flattery", author: "me" });
  for (const debate of await older.ids())
    await older.call("labels.change", { debate, author: "me", changes: [{ kind: "label", code }] });
  await older.engine.close();

  const newer = await mootShipping([kept, ...added], home);
  const { earlier } = await newer.openDemo();
  const [debate, ...others] = await newer.ids();
  expect(others).toHaveLength(2);
  expect((await newer.call("labels.get", { debate })).findings).toMatchObject([{ author: "me", code }]);
  expect(await newer.call("labels.overview", {})).toEqual({ authors: ["me"], waiting: 1 });
  expect(await newer.openDemo()).toEqual({ earlier: [] });

  await newer.call("study.open", { file: newer.engine.grant(earlier[0], "write").handle });
  expect((await newer.call("labels.counts", {})).all.looked).toBe(2);
});

test("a damaged copy of an earlier demo is left alone, and the new one opens", async () => {
  const { folder: home } = await labelledStudy([]);
  const damaged = join(home, "Demo.moot");
  writeFileSync(damaged, "SQLite format 3\0 and no more");
  const moot = await mootShipping(twoRoundDebates(2), home);
  expect(await moot.openDemo()).toEqual({ earlier: [damaged] });
  expect(await moot.ids()).toHaveLength(2);
  expect(readFileSync(damaged, "utf8")).toBe("SQLite format 3\0 and no more");
});
