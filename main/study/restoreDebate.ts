import { contentId } from "../debate/contentId";
import type { Turn } from "../debate/transcript";
import { branchId, importBranch } from "./branches";
import { addTurns } from "./calls";
import { addDebate, findSeq, readDebate, setStatus } from "./debates";
import { type ImportCounts, importTranscript } from "./importRuns";
import type { Exported, Incoming } from "./incoming";
import { putQuestion } from "./questions";
import { putRun } from "./runs";
import type { Study } from "./Study";

const turnAt = (turns: readonly Turn[], { round, debater }: Turn) =>
  turns.find((turn) => turn.round === round && turn.debater === debater);

/** Whether the study has other replies under this debate's id. */
export function contradicts(study: Study, { record, turns }: Exported): boolean {
  const seq = findSeq(study, record.id);
  const held = seq === undefined ? [] : readDebate(study, seq).turns;
  return held.some((turn) => (turnAt(turns, turn) ?? turn).call.text !== turn.call.text);
}

/** Where an imported run holds the debate. */
export function seqIn(
  study: Study,
  runId: string,
  { question, fingerprint, branch }: Incoming,
): number | undefined {
  if (branch) return findSeq(study, branchId(runId, branch));
  return study.column<number>(
    "select seq from debate where run = ? and question = ? and fingerprint = ?",
    ...[runId, question.id, fingerprint],
  )[0];
}

/** Puts an exported debate back under its id and in its run, or adds the turns that the study lacks of it. */
export function restoreDebate(study: Study, exported: Exported, counts: ImportCounts): number | undefined {
  const { record, question, turns, censored, branch, fingerprint } = exported;
  const { id, run, horizon, debaters } = record;
  if (!study.get("select 1 from run where id = ?", run.id)) putRun(study, run);
  // A question without its text may be one that the study knows with it.
  const filed =
    question.text !== null && putQuestion(study, { ...question, benchmark: record.question.benchmark });
  if (filed && record.question.listed) study.run("update question set listed = 1 where id = ?", question.id);

  if (branch) {
    const key = contradicts(study, exported) ? contentId(branch.key, fingerprint) : branch.key;
    counts[importBranch(study, [run.id], exported, { ...branch, key }, debaters)]++;
    return findSeq(study, branchId(run.id, { ...branch, key }));
  }
  if (run.spec.kind === "imported") {
    counts[importTranscript(study, run.id, exported, counts, id)]++;
    return seqIn(study, run.id, exported);
  }

  if (filed === "conflict") counts.goldConflicts++;
  const status = censored ? "stopped" : "complete";
  const seq = findSeq(study, id);
  if (seq === undefined) {
    if (!filed) putQuestion(study, question);
    const head = {
      id,
      runId: run.id,
      origin: run.spec.kind,
      status,
      horizon,
      debaters: debaters ?? undefined,
    } as const;
    const added = addDebate(study, head, question);
    addTurns(study, added, turns);
    counts.added++;
    return added;
  }
  const held = readDebate(study, seq);
  const missing = turns.filter((turn) => !turnAt(held.turns, turn));
  counts.known++;
  if (missing.length === 0) return seq;
  addTurns(study, seq, missing);
  counts.extended++;
  if (horizon >= held.horizon) {
    study.run("update debate set horizon = ? where seq = ?", horizon, seq);
    setStatus(study, seq, status);
  }
  return seq;
}
