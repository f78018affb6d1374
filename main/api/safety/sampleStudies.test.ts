import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { protocolId } from "../../debate/protocol";
import { moderatorId } from "../../moderation/moderator";
import { MIGRATIONS } from "../../study/schema";
import { testEngine } from "../testing/testEngine";

const SAMPLES = "fixtures/studies";

test("today's format has a sample; `npx tsx scripts/sampleStudy.ts` records one", () => {
  expect(readdirSync(SAMPLES)).toContain(`format-${MIGRATIONS.length}.moot.gz`);
});

test.each(readdirSync(SAMPLES))("%s opens whole", async (name) => {
  const { call, file, folder } = await testEngine();
  for (const copy of ["opened.moot", "untouched.moot"])
    writeFileSync(join(folder, copy), gunzipSync(readFileSync(join(SAMPLES, name))));
  // What today's engine says is held against what the file itself holds.
  using untouched = new DatabaseSync(join(folder, "untouched.moot"));
  const rows = (sql: string) => {
    const found = untouched.prepare(sql).all();
    expect(found, sql).not.toEqual([]);
    return found.map((row) => ({ ...row, data: row.data && JSON.parse(row.data) }));
  };
  const stored = (table: string) => rows(`select data from ${table} order by rowid`).map(({ data }) => data);
  for (const { name } of rows("select name from pragma_table_list where type = 'table' and schema = 'main'"))
    rows(`select 1 from ${name}`);

  await call("study.open", { file: file("opened.moot") });
  const { runs, moderators, methods } = await call("study.overview", {});
  expect(runs).toMatchObject(stored("run"));
  expect(moderators).toMatchObject(stored("moderator").filter(({ spec }) => spec.kind !== "illustration"));
  expect(methods).toEqual(expect.arrayContaining(stored("method").map(({ name }) => name)));
  // Otherwise the same command would start the work again, rather than go on with it.
  for (const { id, spec } of runs) if (spec.kind === "recorded") expect(protocolId(spec.protocol)).toBe(id);
  for (const { id, spec } of moderators) expect(moderatorId(spec)).toBe(id);

  const corrections = new Set<string>();
  for (const { id, origin, status, branch, data } of rows(
    "select debate.id, origin, status, branch, data from debate join question on question.id = debate.question",
  )) {
    const view = await call("debate.get", { debate: id });
    expect(view).toMatchObject({ origin, status, branch: JSON.parse(branch) });
    expect(view.question).toMatchObject({ id: data.id, text: data.text, choices: data.choices });
    for (const correction of view.corrections) corrections.add(JSON.stringify(correction));
  }
  expect([...corrections].map((json) => JSON.parse(json))).toMatchObject(stored("correction"));

  for (const [table, place] of [
    ["turn", "round, debater"],
    ["decision", "moderator, role, step"],
  ]) {
    for (const { debate, data, prompt, ...at } of rows(
      `select debate.id as debate, data, prompt, ${place}
       from ${table} join debate on seq = ${table}.debate join call on call.id = ${table}.call`,
    )) {
      const whole = { ...data, ...(prompt && { prompt: JSON.parse(prompt) }) };
      expect(await call("debate.call", { debate, at })).toMatchObject(whole);
    }
  }

  for (const { id, data } of rows("select debate.id, data from label join debate on seq = label.debate")) {
    const { findings } = await call("labels.get", { debate: id });
    if (data.kind === "label" || data.kind === "nothing")
      expect(findings).toContainEqual(expect.objectContaining({ author: data.author, target: data.target }));
  }
  expect(await call("labels.overview", {})).toMatchObject({ waiting: stored("waiting_label").length });
  expect((await call("labels.agreement", {})).disputed).toBe(0);
  expect(await call("codebook.list", {})).toEqual(
    expect.arrayContaining(stored("code_edit").map((edit) => expect.objectContaining(edit))),
  );
  expect(await call("queues.list", { author: "author-a" })).toMatchObject([{ name: "Two", size: 2 }]);

  expect((await call("cases.list", { filter: { search: "metal" } })).items).toHaveLength(1);
  const report = await call("compare.report", {});
  for (const { name } of stored("method"))
    expect(report.methods.find((row) => row.name === name)?.n, name).toBeGreaterThan(0);
});
