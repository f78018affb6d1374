import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { labelledStudy, twoRoundDebates } from "../testing/labelledStudy";

/** A colleague's study with every kind of target and record, and text that a spreadsheet would spoil. */
async function colleague() {
  const moot = await labelledStudy();
  const author = "colleague";
  const code = await moot.call("codebook.save", {
    name: "=Flattery",
    definition: '+ praise,\n"much"',
    key: "9",
    author,
  });
  await moot.call("codebook.save", { code: "drift", name: "Off topic", key: "2", author });
  await moot.label(author, 0, code, { note: "=1+1" });
  await moot.label(author, 0, "drift", { target: { kind: "verdict", method: "vote" }, note: "'=quoted" });
  await moot.label(author, 1, "drift", { target: { kind: "round", round: 0 }, note: 'a;b,"c"\r\n\r\né😀' });
  await moot.label(author, 1, "conformity", { target: { kind: "turn", round: 1, debater: 1 }, note: "007" });
  await moot.label(author, 2, "truncation", {
    target: { kind: "span", round: 0, debater: 0, start: 0, end: 15 },
  });
  await moot.change("author-a", 2, { kind: "nothing" });
  await moot.change(author, 2, { kind: "dropped", code: "truncation" });
  await moot.change(author, 5, ...(await moot.label(author, 5, "drift")));
  return moot;
}

test.each(["labels.jsonl", "labels.csv"])("%s imports unchanged, and twice changes nothing", async (name) => {
  const [theirs, ours] = [await colleague(), await labelledStudy()];
  const { path, text } = await theirs.exported(name);
  expect(await ours.call("import.inspect", { file: ours.engine.grant(path, "read").handle })).toBe("labels");
  const report = await ours.merge(path);
  expect(report).toContain("Added 8 label records by colleague, author-a.");
  expect(report).toContain('"Drift" now has another name and has another definition');
  expect(report).toContain('The codebook gains "=Flattery", from colleague.');
  for (const study of [ours, theirs]) {
    expect(await study.merge(path)).toBe("Added 0 label records. The study already had 8.");
    expect((await study.exported(`again-${name}`)).text).toBe(text);
  }
  for (const place of [0, 1, 2]) expect(await ours.standing(place)).toEqual(await theirs.standing(place));
});

test("a later file's withdrawal takes a label back, and an older file does not revive it", async () => {
  const [theirs, ours] = [await labelledStudy(), await labelledStudy()];
  const undo = await theirs.label("colleague", 0, "drift");
  const older = await theirs.exported("older.csv");
  await theirs.change("colleague", 0, ...undo);
  for (const { path } of [await theirs.exported("later.csv"), older]) await ours.merge(path);
  expect((await ours.standing(0)).findings).toEqual([]);
});

test("a whole study brings its queues, stays as it was, and labels wait for debates that we lack", async () => {
  const [theirs, ours] = [await colleague(), await labelledStudy(twoRoundDebates(2))];
  for (const search of ['"Question 0"', "Question"])
    await theirs.call("queues.add", {
      name: search,
      author: "colleague",
      filter: { search },
      seed: 0,
      size: 9,
    });
  await ours.call("codebook.save", { code: "drift", name: "Wandering", author: "me" });
  const bytes = readFileSync(theirs.path);
  const report = await ours.merge(theirs.path);
  expect(report).toContain(
    "Added 4 label records by colleague. Set aside 5 records on debates that this study lacks",
  );
  expect(report).toContain('"Wandering" stays as it is; its history gains their edits.');
  expect(report).toContain("Added 1 queue. Left out 1 queue");
  expect(readFileSync(theirs.path).equals(bytes)).toBe(true);
  await ours.merge(theirs.path);
  expect(await ours.call("labels.overview", {})).toEqual({ authors: ["colleague"], waiting: 5 });

  const third = await labelledStudy();
  await third.merge((await ours.exported("passed-on.csv")).path);
  await ours.importDebates(twoRoundDebates(6));
  for (const study of [ours, third]) {
    expect(await study.standing(2)).toEqual(await theirs.standing(2));
    expect((await study.call("labels.overview", {})).waiting).toBe(0);
  }
});

test("a typed spreadsheet needs only debate, author and label; a bad row stops it whole", async () => {
  const moot = await labelledStudy();
  const [first, second] = await moot.found();
  const merge = (...rows: string[]) => {
    const path = join(moot.folder, "typed.csv");
    writeFileSync(path, ["\ufeffDebate;Author;Label;Round;Code", ...rows].join("\r\n"));
    return moot.merge(path);
  };
  const good = [`${first};me;premature STOP;NA;`, `${second};Me.;Flattery;1;`];
  await expect(merge(...good, `${first};;Drift;;`)).rejects.toThrow(/line 4: "author"/);
  await expect(merge(...good, `${first};me;Drift;7;`)).rejects.toThrow(
    "line 4: the debate has no such round",
  );
  await expect(merge(...good, `${first};me;Drift;;redundancy`)).rejects.toThrow("does not go with the code");
  expect(await moot.call("codebook.list", {})).toHaveLength(11);
  expect(await moot.places({ label: { is: "looked" } })).toEqual([]);

  expect(await merge(...good)).toBe('Added 2 label records by me. The codebook gains "Flattery", from me.');
  for (const again of [await merge(...good), await moot.merge((await moot.exported("out.csv")).path)])
    expect(again).toBe("Added 0 label records. The study already had 2.");
  expect((await moot.standing(0)).findings).toMatchObject([
    { code: "premature-stop", target: { kind: "debate" } },
  ]);
  expect((await moot.standing(1)).findings).toMatchObject([{ code: "flattery", target: { round: 1 } }]);
});
