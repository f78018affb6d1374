import { existsSync } from "node:fs";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { UserError } from "../../debate/UserError";
import { type ReadEntry, readLabelRows } from "../../formats/labels/readLabelRows";
import { sniffLabels } from "../../formats/labels/sniffLabels";
import { problemsError, quote } from "../../formats/problem";
import { type Code, CodeEdit, codeNamed, newCodeId, slugOf } from "../../labels/codebook";
import type { Queue } from "../../labels/queue";
import { listCodeEdits, putCodeEdit, readCodebook } from "../../study/codebook";
import { keepWaiting, listLoose, placeEntry } from "../../study/looseLabels";
import { listQueues, putQueue } from "../../study/queues";
import { Study } from "../../study/Study";
import { count } from "../wording";

interface Parcel {
  path: string;
  entries: ReadEntry[];
  edits: CodeEdit[];
  queues: Queue[];
}

export async function readParcel(path: string): Promise<Parcel> {
  if ((await sniffLabels(path)) !== "study") {
    const { entries, edits } = await readLabelRows(path);
    return { path, entries, edits, queues: [] };
  }
  // Opening a study may upgrade it, and a colleague's file is not ours to change.
  const folder = await mkdtemp(join(tmpdir(), "moot-import-"));
  let theirs: Study | undefined;
  try {
    const copy = join(folder, basename(path));
    await copyFile(path, copy);
    if (existsSync(`${path}-wal`)) await copyFile(`${path}-wal`, `${copy}-wal`);
    theirs = new Study(copy, { create: false });
    const entries = listLoose(theirs).map((entry) => ({ entry }));
    return { path, entries, edits: listCodeEdits(theirs), queues: listQueues(theirs) };
  } finally {
    theirs?.close();
    await rm(folder, { recursive: true });
  }
}

/** Merges colleagues' labels, all or none, and says in sentences what came of each part. */
export function importLabels(study: Study, parcels: readonly Parcel[], now: string): string[] {
  const placements = { added: 0, known: 0, noDebate: 0, otherText: 0, noTarget: 0 };
  const authors = new Set<string>();
  const before = readCodebook(study);
  let [queued, unqueued] = [0, 0];
  study.write(() => {
    for (const { path, entries, edits, queues } of parcels) {
      if (entries.length + edits.length + queues.length === 0)
        throw new UserError(`${path} holds no labels.`);
      for (const edit of edits) putCodeEdit(study, edit);
      const codeOf = codeFinder(study, path, now);
      const authorOf = authorFinder(study);
      for (const read of entries) {
        const entry = { ...read.entry, author: authorOf(read) };
        entry.code = codeOf({ ...read, entry });
        const placement = placeEntry(study, entry, now);
        if (placement === "noTarget")
          throw problemsError(path, [
            { line: read.line, cause: `the debate has no such ${entry.target.kind}.` },
          ]);
        if (placement === "added") authors.add(entry.author);
        else if (placement !== "known") keepWaiting(study, entry);
        placements[placement]++;
      }
      for (const queue of queues) {
        if (!queue.debates.every((id) => study.get("select 1 from debate where id = ?", id))) unqueued++;
        else if (putQueue(study, queue)) queued++;
      }
    }
  });

  const { added, known, noDebate, otherText } = placements;
  return [
    `Added ${count(added, "label record")}${added > 0 ? ` by ${[...authors].join(", ")}` : ""}.`,
    known > 0 && `The study already had ${known.toLocaleString("en")}.`,
    noDebate > 0 &&
      `Set aside ${count(noDebate, "record")} on debates that this study lacks: import those debates, and the labels join them.`,
    otherText > 0 &&
      `Set aside ${count(otherText, "record")} on debates whose replies are not the same here: import the colleague's debates, and the labels join them.`,
    ...readCodebook(study).map((code) => codebookNews(before, code)),
    queued > 0 && `Added ${count(queued, "queue")}.`,
    unqueued > 0 && `Left out ${count(unqueued, "queue")} with debates that this study lacks.`,
  ].filter((sentence) => sentence !== false);
}

/** In rows that were typed, "Me" and "me." are one author, or they would be found to disagree. */
function authorFinder(study: Study) {
  const spellings = study.column<string>("select distinct author from label");
  return ({ entry: { author, wording } }: ReadEntry): string => {
    if (wording || spellings.includes(author)) return author;
    const known = spellings.find((other) => slugOf(other) === slugOf(author));
    if (!known) spellings.push(author);
    return known ?? author;
  };
}

/** A row names its code by id, by name or by both. A label that the codebook lacks joins it. */
function codeFinder(study: Study, path: string, now: string) {
  let codebook = readCodebook(study);
  return ({ entry: { code: id, author, at }, label, line }: ReadEntry): string | null => {
    if (id === null) return null;
    const name = label ?? id;
    const refusal = (cause: string) => problemsError(path, [{ line, cause }]);
    const byId = codebook.find(({ code }) => code === id);
    const wasNamed = ({ history }: Code) => history.some((version) => slugOf(version.name) === slugOf(name));
    if (byId && id !== name && !wasNamed(byId))
      throw refusal(`the label ${quote(name)} does not go with the code ${quote(id)}. Clear one of them.`);
    const known = byId ?? (id === name ? (codeNamed(codebook, name) ?? codebook.find(wasNamed)) : undefined);
    if (known) return known.code;
    const code = id === name ? newCodeId(codebook, name) : id;
    const edit = CodeEdit.safeParse({ code, name, author, at: at ?? now }).data;
    if (!edit) throw refusal(`${quote(name)} is no name for a label: it must fit one line of 80 characters.`);
    putCodeEdit(study, edit);
    codebook = readCodebook(study);
    return edit.code;
  };
}

const FIELDS = ["name", "definition", "key"] as const;

function codebookNews(before: readonly Code[], code: Code): string | false {
  const old = before.find((other) => other.code === code.code);
  if (!old) return `The codebook gains "${code.name}", from ${code.author}.`;
  const changed = [
    ...FIELDS.filter((field) => old[field] !== code[field]).map((field) => `has another ${field}`),
    ...(old.retired === code.retired ? [] : [code.retired ? "is retired" : "is back in use"]),
  ];
  if (changed.length > 0)
    return `"${old.name}" now ${changed.join(" and ")}; its history keeps both versions.`;
  return (
    old.history.length < code.history.length && `"${old.name}" stays as it is; its history gains their edits.`
  );
}
