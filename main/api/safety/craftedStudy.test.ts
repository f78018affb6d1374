import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { UserError } from "../../debate/UserError";
import { numberedQuestions, testEngine } from "../testing/testEngine";

/** A recorded study as somebody's SQL left it, and an engine that has not opened it yet. */
async function crafted(sql: string) {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(2));
  await moot.run({ maxRound: 1, moderator: { model: "a" } });
  const [{ id }] = await moot.debates();
  await moot.call("debate.correct", { debate: id, target: { kind: "gold" }, answer: "2", author: "me" });
  const report = await moot.call("compare.report", {});
  await moot.call("study.saveCopy", { file: moot.file("theirs.moot") });
  const path = join(moot.folder, "theirs.moot");
  {
    using database = new DatabaseSync(path, { defensive: false, enableForeignKeyConstraints: false });
    database.exec(sql);
  }
  const open = () => moot.call("study.open", { file: moot.file("theirs.moot") });
  return { ...moot, id, path, report, open };
}

const ENDLESS = "with recursive n(i) as (select 1 union all select i + 1 from n)";
const WIPE = "create trigger wipe after insert on grade begin delete from turn; end";

test.each([
  ["a trigger", WIPE, /holds a trigger, "wipe"/],
  [
    "a trigger listed in capitals",
    `${WIPE}; pragma writable_schema = on; update sqlite_schema set type = 'TRIGGER' where name = 'wipe'`,
    /holds a trigger/,
  ],
  [
    "an endless view in a table's place",
    `drop table method; create view method as ${ENDLESS} select i as name, i as data from n`,
    /holds a view, "method"/,
  ],
  [
    "a computed column",
    "drop table method; create table method (name text primary key, data text as (zeroblob(9e8)))",
    /table "method" is missing or was altered/,
  ],
  ["a missing table", "drop table turn", /table "turn" is missing/],
  ["a billion rounds", "update debate set horizon = 1e9", /out of range/],
  ["a turn in round one billion", "update turn set round = 1e9 where round = 1", /out of range/],
  ["a format below the first", "pragma user_version = -1", /is not a Moot study/],
])("a study with %s is refused and left as it was", async (_, sql, cause) => {
  const { open, path, call } = await crafted(sql);
  const before = readFileSync(path);
  await expect(open()).rejects.toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(await call("study.overview", {})).toMatchObject({ name: "test.moot", debates: 2 });
});

test.each(
  ["question", "run", "call", "moderator", "method", "correction"].flatMap((table) =>
    ["{not json", "null", '{"text": 7}'].map((data) => [table, data]),
  ),
)("a %s that reads %s is reported as damage", async (table, data) => {
  const { open, call, id } = await crafted(`update ${table} set data = '${data}'`);
  await open();
  const read = call("study.overview", {}).then(() => call("debate.get", { debate: id }));
  await expect(read).rejects.toThrow(/is damaged/);
  await expect(read).rejects.toBeInstanceOf(UserError);
});

test.each([
  ["a researcher's own table and index", "create table notes (text); create index mine on turn (call)"],
  ["grades that are not JSON", "update grade set data = '{'"],
  ["grades of a billion rounds", "update grade set data = json_set(data, '$.horizon', 1e9)"],
])("a study with %s gives the same figures", async (_, sql) => {
  const { open, call, report } = await crafted(sql);
  await open();
  expect(await call("compare.report", {})).toEqual(report);
});
