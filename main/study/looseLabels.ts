import type { DebateHead } from "../debate/record";
import { type Entry, LooseEntry, subjectOf, type Wording } from "../labels/entry";
import { readDebate } from "./debates";
import { entryId, locate, parseEntry, putEntry, readLog, wordingOf } from "./labels";
import { parseStored } from "./parseStored";
import type { Study } from "./Study";

/** `otherText`: a debate has the id, but not the words that were labelled. */
export type Placement = "added" | "known" | "noDebate" | "otherText" | "noTarget";

/** A debate that an entry may belong to. */
interface Candidate extends Pick<DebateHead, "id" | "status"> {
  seq: number;
  /** The run's name. */
  run: string;
  rounds: number;
  /** An import's, of all its rounds. */
  fingerprint: string | null;
}

/** The debate of the entry's id, then those of its run on its question, then any on its question. */
const candidatesFor = (study: Study, { debate, question, run, wording }: LooseEntry) =>
  study.all<Candidate>(
    `select seq, debate.id, status, fingerprint, run.data ->> 'name' as run,
       (select coalesce(max(round), 0) + 1 from turn where turn.debate = seq) as rounds
     from debate join run on run.id = debate.run where debate.id = ?1 or question = ?2
     order by debate.id = ?1 desc, run.data ->> 'name' is ?3 desc, seq`,
    debate,
    wording && question,
    run,
  );

const saysTheSame = (entry: Entry, loose: LooseEntry) =>
  entry.kind === loose.kind &&
  entry.note === loose.note &&
  entry.author === loose.author &&
  subjectOf(entry, entry.author) === subjectOf(loose, loose.author);

/**
 * Returns a function that stores an entry on the debate that has the labelled words: that of its id, or else a
 * copy under another. It remembers what it has read, and so serves for one transaction.
 */
export function entryPlacer(study: Study, now: string): (loose: LooseEntry) => Placement {
  // Reading and hashing a debate's replies costs ten times as much as the rest.
  const wordings = new Map<string, Wording>();
  function wordingUpTo({ seq, fingerprint, rounds: whole }: Candidate, rounds = whole): Wording {
    if (fingerprint !== null && rounds >= whole) return { rounds, fingerprint };
    const key = `${seq}/${rounds}`;
    const wording = wordings.get(key) ?? wordingOf(readDebate(study, seq), rounds);
    wordings.set(key, wording);
    return wording;
  }

  return (loose) => {
    const { debate, run, wording, kind, code, note, author, at, blind } = loose;
    const candidates = candidatesFor(study, loose);
    const home = candidates.find((candidate) => {
      if (!wording) return candidate.status !== "open";
      // The debate may have grown since. One of another run that merely begins alike is another debate.
      const rounds = candidate.id === debate || candidate.run === run ? wording.rounds : undefined;
      return wordingUpTo(candidate, rounds).fingerprint === wording.fingerprint;
    });
    if (!home) return candidates[0]?.id === debate ? "otherText" : "noDebate";

    const target = "round" in loose.target ? locate(readDebate(study, home.seq), loose.target) : loose.target;
    if (!target) return "noTarget";
    if (at === null && readLog(study, home.seq).some((entry) => saysTheSame(entry, loose))) return "known";
    const entry = { kind, code, target, note, author, at: at ?? now, blind };
    const stored = { ...entry, wording: wording ?? wordingUpTo(home) };
    return putEntry(study, home.seq, entryId(home.id, entry), stored) ? "added" : "known";
  };
}

const waitingId = (loose: LooseEntry) => entryId(`${loose.debate} ${loose.wording?.fingerprint}`, loose);

/** Keeps an entry until its debate arrives. */
export function keepWaiting(study: Study, loose: LooseEntry): void {
  const values = [waitingId(loose), loose.debate, loose.question, JSON.stringify(loose)];
  study.run("insert or ignore into waiting_label values (?, ?, ?, ?)", ...values);
}

const parseLoose = (data: string) => parseStored("a label", LooseEntry, data);

export const listWaiting = (study: Study): LooseEntry[] =>
  study.column<string>("select data from waiting_label order by rowid").map(parseLoose);

export const countWaiting = (study: Study) =>
  study.column<number>("select count(*) from waiting_label")[0] ?? 0;

/** Tries the waiting entries on the debates that changed after `revision`. */
export function placeWaiting(study: Study, revision: number, now: string): void {
  const hopeful = study.column<string>(
    `select data from waiting_label as waiting where exists (
       select 1 from debate where (debate.id = waiting.debate or debate.question = waiting.question)
       and +revision > ? and status != 'open'
     ) order by rowid`,
    revision,
  );
  if (hopeful.length === 0) return;
  const placeAll = () => {
    const place = entryPlacer(study, now);
    for (const loose of hopeful.map(parseLoose)) {
      if (["added", "known"].includes(place(loose)))
        study.run("delete from waiting_label where id = ?", waitingId(loose));
    }
  };
  study.write(placeAll, { quiet: true });
}

/** The entries on the debates that meet an SQL condition, ready to leave them. */
export function listPlaced(study: Study, condition = "true", ...values: string[]): LooseEntry[] {
  return study
    .all<{ data: string; debate: string; question: string; run: string }>(
      `select label.data, debate.id as debate, question, run.data ->> 'name' as run
       from label join debate on seq = label.debate join run on run.id = debate.run
       where ${condition} order by label.rowid`,
      ...values,
    )
    .map(({ data, ...place }) => ({ ...parseEntry(data), ...place }));
}

/** Every entry of a study, ready to go to another. */
export const listLoose = (study: Study): LooseEntry[] => [...listPlaced(study), ...listWaiting(study)];
