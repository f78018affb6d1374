import { contentId } from "../debate/contentId";
import type { ReadRun } from "../formats/debates/readDebates";
import { importBranch } from "./branches";
import { addTurns } from "./calls";
import { addDebate } from "./debates";
import { findTwinRun, isRecordedIn } from "./importTwins";
import type { Incoming } from "./incoming";
import { putQuestion } from "./questions";
import { touchDebate } from "./revisions";
import { listRuns, putRun } from "./runs";
import type { Study } from "./Study";
import { indexQuestion } from "./search";

export type ImportCounts = Record<"added" | "known" | "joined" | "extended" | "goldConflicts", number>;

/** Stores debates recorded elsewhere, passing over those that the study holds. Returns the id of their run. */
export function importRun(
  study: Study,
  { name, format, preamble, namedByFile }: Omit<ReadRun, "transcripts">,
  given: readonly Incoming[],
  createdAt: string,
  counts: ImportCounts,
  onDebate: () => void,
): string {
  const held = listRuns(study);
  // Debates that were recorded here may come back through another program, under their run's name.
  const own = held.find((run) => run.name === name && run.spec.kind !== "imported");
  const debates = given.filter(({ branch }) => !branch);
  const transcripts = debates.filter((one) => !own || !isRecordedIn(study, own.id, one));
  counts.known += debates.length - transcripts.length;

  // A file's name says nothing of its run, but a name that somebody gave does.
  const id = contentId("import", name, format, preamble);
  const candidates = held.filter((run) => namedByFile || run.name === name).map((run) => run.id);
  const twin = held.some((run) => run.id === id) ? id : findTwinRun(study, candidates, transcripts);
  const runId = twin ?? id;
  const needed = transcripts.length > 0 || (!own && given.length > 0);
  if (!twin && needed) putRun(study, { id, name, createdAt, spec: { kind: "imported", format, preamble } });
  const renamedFile = namedByFile && runId !== id;
  for (const transcript of renamedFile ? inBenchmarkOf(study, runId, transcripts) : transcripts) {
    counts[importTranscript(study, runId, transcript, counts)]++;
    onDebate();
  }
  for (const { branch, ...transcript } of given)
    if (branch) counts[importBranch(study, own ? [own.id, runId] : [runId], transcript, branch)]++;
  return runId;
}

/** A benchmark that is named after its file must not split the run when the file is renamed. */
function inBenchmarkOf(study: Study, runId: string, transcripts: Incoming[]): Incoming[] {
  const [benchmark, another] = study.column<string>(
    "select distinct benchmark from debate where run = ?",
    runId,
  );
  if (!benchmark || another || new Set(transcripts.map(({ question }) => question.benchmark)).size > 1)
    return transcripts;
  return transcripts.map((one) => ({ ...one, question: { ...one.question, benchmark } }));
}

export function importTranscript(
  study: Study,
  runId: string,
  transcript: Incoming,
  counts: ImportCounts,
  id?: string,
) {
  const { question, turns, censored, illustration, fingerprint } = transcript;
  const horizon = turns.at(-1)?.round ?? 0;
  const twins = study.all<{ seq: number; question: string; hasText: number; gold: string | null }>(
    `select seq, question, data ->> 'text' is not null as hasText, data ->> 'gold' as gold
     from debate join question on question.id = debate.question where run = ? and fingerprint = ?`,
    runId,
    fingerprint,
  );
  if (question.text === null && twins.some(({ hasText, gold }) => hasText && gold === question.gold))
    return "known";
  if (putQuestion(study, question) === "conflict") counts.goldConflicts++;
  if (twins.some((twin) => twin.question === question.id)) return "known";

  const textless = question.text !== null && twins.find(({ hasText }) => !hasText);
  if (textless) {
    study.run("update debate set question = ? where seq = ?", question.id, textless.seq);
    study.run("update correction set question = ? where question = ?", question.id, textless.question);
    study.run(
      "delete from question where id = ? and id not in (select question from debate)",
      textless.question,
    );
    indexQuestion(study, textless.seq, question);
    touchDebate(study, textless.seq);
    return "joined";
  }
  const head = {
    id: id ?? contentId(runId, question.id, fingerprint),
    origin: illustration ? "illustration" : "imported",
    status: censored ? "stopped" : "complete",
  } as const;
  addTurns(study, addDebate(study, { ...head, runId, horizon, fingerprint }, question), turns);
  return "added";
}
