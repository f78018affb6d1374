import { contentId } from "../debate/contentId";
import type { DebateRecord } from "../debate/record";
import { UserError } from "../debate/UserError";
import { DebateLabels } from "../labels/DebateLabels";
import {
  type Change,
  type Entry,
  type LabelTarget,
  StoredEntry,
  subjectOf,
  timeAfter,
  type Wording,
} from "../labels/entry";
import { readDebate } from "./debates";
import { fingerprintOf } from "./fingerprint";
import { parseStored } from "./parseStored";
import type { Study } from "./Study";

export const parseEntry = (data: string) => parseStored("a label", StoredEntry, data);

export const readLog = (study: Study, seq: number): StoredEntry[] =>
  study.column<string>("select data from label where debate = ? order by rowid", seq).map(parseEntry);

/** Of the first `rounds` rounds, so that a label outlasts the extension of its debate. */
export function wordingOf({ turns }: DebateRecord, rounds = (turns.at(-1)?.round ?? 0) + 1): Wording {
  return { rounds, fingerprint: fingerprintOf(turns.filter(({ round }) => round < rounds)) };
}

/** The target, with a span's words. Null if the debate has no such place. */
export function locate({ turns }: DebateRecord, target: LabelTarget): LabelTarget | null {
  if (!("round" in target)) return target;
  const turn = turns.find(
    ({ round, debater }) => round === target.round && (target.kind === "round" || debater === target.debater),
  );
  if (!turn) return null;
  if (target.kind !== "span") return target;
  const { start, end } = target;
  return start < end && end <= turn.call.text.length
    ? { ...target, quote: turn.call.text.slice(start, end) }
    : null;
}

/** The same for the same statement, however it reached the study. */
export const entryId = (debate: string, entry: Change & { author: string; at: string | null }) =>
  contentId(debate, subjectOf(entry, entry.author), entry.kind, entry.note, entry.author, entry.at);

/** False if the study had it. */
export function putEntry(study: Study, seq: number, id: string, entry: StoredEntry): boolean {
  const values = [id, seq, entry.author, entry.at, JSON.stringify(entry)];
  return study.run("insert or ignore into label values (?, ?, ?, ?, ?)", ...values).changes > 0;
}

/** Stores all the changes or none, and returns those that would undo them. */
export function changeLabels(
  study: Study,
  seq: number,
  changes: readonly Change[],
  { author, at: now, blind }: Pick<Entry, "author" | "at" | "blind">,
): Change[] {
  const record = readDebate(study, seq);
  if (record.status === "open") throw new UserError("A debate can be labelled once it has ended.");
  const wording = wordingOf(record);
  const undo: Change[] = [];
  study.write(() => {
    for (const asked of changes) {
      const labels = new DebateLabels(readLog(study, seq));
      for (const change of labels.withConsequences(asked, author)) {
        const target = locate(record, change.target);
        if (!target) throw new UserError(`The debate has no such ${change.target.kind}.`);
        const entry = { ...change, target, author, blind, wording, at: timeAfter(labels.log, now) };
        putEntry(study, seq, entryId(record.id, entry), entry);
        undo.unshift(labels.inverse(change, author));
      }
    }
  });
  return undo;
}
