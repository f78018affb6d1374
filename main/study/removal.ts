import { type CallRow, parseCall } from "./calls";
import { keepWaiting, listPlaced } from "./looseLabels";
import { parseQuestion } from "./questions";
import type { Study } from "./Study";
import { indexQuestion, indexText } from "./search";

/** A whole run, or one branch by its place in the study. */
export type Root = { run: string } | { seq: number };

const AMONG = "in (select value from json_each(?))";

/** The debates that would go, the branches that descend from them included, and what they hold. */
export function planRemoval(study: Study, root: Root) {
  const debates = study.all<{ seq: number; id: string; origin: string }>(
    `with recursive family (seq) as (
       select seq from debate where ${"run" in root ? "run" : "seq"} = ?
       union select debate.seq from debate join family on parent = family.seq)
     select seq, id, origin from debate where seq in family`,
    "run" in root ? root.run : root.seq,
  );
  const seqs = JSON.stringify(debates.map(({ seq }) => seq));
  const count = (table: string) =>
    study.column<number>(`select count(*) from ${table} where debate ${AMONG}`, seqs)[0] ?? 0;
  const branches = debates.filter(({ origin }) => origin === "branch").length;
  return {
    seqs,
    ids: debates.map(({ id }) => id),
    counts: {
      debates: debates.length - branches,
      branches,
      turns: count("turn"),
      corrections: count("correction"),
      labels: count("label"),
    },
  };
}

/** Labels are not lost: they wait, as a colleague's do, for their debates to be imported again. */
export function removeDebates(study: Study, root: Root): void {
  const { seqs } = planRemoval(study, root);
  for (const entry of listPlaced(study, `seq ${AMONG}`, seqs)) keepWaiting(study, entry);
  const questions = study.column<string>(`select question from debate where seq ${AMONG}`, seqs);

  for (const table of ["label", "correction", "grade", "decision", "turn"])
    study.run(`delete from ${table} where debate ${AMONG}`, seqs);
  study.run(`delete from debate where seq ${AMONG}`, seqs);
  if ("run" in root) study.run("delete from run where id = ?", root.run);
  // Those that the user added, or gave a gold answer, are not the run's to take.
  study.run(
    `delete from question where id ${AMONG} and not listed
     and id not in (select question from debate union select question from correction)`,
    JSON.stringify(questions),
  );
  removeUnusedCalls(study);
  rebuildSearch(study);
}

function removeUnusedCalls(study: Study): void {
  const users = ["turn", "decision"];
  // Without these, SQLite would read both tables whole for each call, to check its foreign keys.
  for (const table of users) study.run(`create index removal_${table} on ${table} (call)`);
  study.run("delete from call where id not in (select call from turn union all select call from decision)");
  for (const table of users) study.run(`drop index removal_${table}`);
}

/** The index keeps no copy of its texts, and so cannot take any of them out again. */
function rebuildSearch(study: Study): void {
  study.run("insert into search (search) values ('delete-all')");
  const debates = "select seq, data from debate join question on question.id = debate.question order by seq";
  const turns = "select data from turn join call on call.id = turn.call where debate = ?";
  for (const { seq, data } of study.each<{ seq: number; data: string }>(debates)) {
    indexQuestion(study, seq, parseQuestion(data));
    for (const [at, row] of study.all<CallRow>(turns, seq).entries())
      indexText(study, seq, at + 1, parseCall(row).text);
  }
}
