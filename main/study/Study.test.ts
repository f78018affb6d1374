import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { Study } from "./Study";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "moot-study-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, path: join(folder, "a.moot") };
}

function execute(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

test.each([
  ["a text file", (path) => writeFileSync(path, "question,gold\n".repeat(20)), /is not a Moot study/],
  ["another program's database", (path) => execute(path, "create table notes (text)"), /is not a Moot study/],
  [
    "a study from a newer version",
    (path) => {
      new Study(path, { create: true }).close();
      execute(path, "pragma user_version = 999");
    },
    /newer version of Moot/,
  ],
])("%s is refused and left as it was", (_, make, cause) => {
  const { path } = scratch();
  make(path);
  const before = readFileSync(path);
  expect(() => new Study(path, { create: true })).toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a missing study or folder is named", () => {
  const { folder, path } = scratch();
  expect(() => new Study(path, { create: false })).toThrow(/There is no study at/);
  expect(() => new Study(join(folder, "no", "a.moot"), { create: true })).toThrow(/its folder exists/);
});

test("a write that fails stores nothing, and a closed study is one file", () => {
  const { folder, path } = scratch();
  const study = new Study(path, { create: true });
  study.column("pragma max_page_count = 40");
  const fill = () => {
    study.run("insert into run values ('small', '{}')");
    study.run("insert into run values ('large', ?)", "x".repeat(1e6));
  };
  expect(() => study.write(fill)).toThrow(/the disk is full/);
  expect(study.column("select id from run")).toEqual([]);
  study.close();
  expect(readdirSync(folder)).toEqual(["a.moot"]);
});

test("writes wait in order for another program's lock, and reading goes on meanwhile", async () => {
  const { path } = scratch();
  const study = new Study(path, { create: true });
  onTestFinished(() => study.close());
  using other = new DatabaseSync(path);
  other.exec("begin immediate; insert into run values ('theirs', '{}')");
  const add = (id: string, signal?: AbortSignal) =>
    study.writeWhenFree(() => study.run("insert into run values (?, '{}')", id), signal);
  const ids = () => study.column("select id from run order by rowid");

  await expect(add("cancelled", AbortSignal.abort())).rejects.toThrow("aborted");
  const first = add("first");
  expect(ids()).toEqual([]);
  other.exec("commit");
  await Promise.all([first, add("second")]);
  expect(ids()).toEqual(["theirs", "first", "second"]);
  expect(study.column("pragma busy_timeout")).toEqual([60_000]);
});
