import type { Task } from "../debate/progress";
import type { ReadRun } from "../formats/debates/readDebates";
import { findSeq } from "./debates";
import { type ImportCounts, importRun } from "./importRuns";
import { type Exported, sortIncoming } from "./incoming";
import { mergeCorrections, mergeDecisions, mergeMethods } from "./mergeProvenance";
import { contradicts, restoreDebate, seqIn } from "./restoreDebate";
import type { Study } from "./Study";

/**
 * Stores debates, all or none. Those that Moot exported come back as they were: under their ids, in their runs,
 * with their decisions and corrections. Any others are debates recorded elsewhere.
 */
export function importDebates(study: Study, runs: readonly ReadRun[], createdAt: string, task: Task = {}) {
  const sorted = runs.map(({ transcripts, ...run }) => ({ run, ...sortIncoming(transcripts) }));
  const records = sorted.flatMap(({ exported }) => exported.map(({ record }) => record));
  const edited = sorted.flatMap(({ others }) => others).filter(({ record }) => record).length;
  const total = runs.reduce((sum, run) => sum + run.transcripts.length, 0);
  let done = 0;
  const step = () =>
    ++done % 100 === 0 && task.onProgress?.({ done, total, unit: "debates", stage: "Storing" });

  return study.write(() => {
    const counts: ImportCounts = { added: 0, known: 0, joined: 0, extended: 0, goldConflicts: 0 };
    const merged = { decisions: 0, corrections: 0, methods: mergeMethods(study, records) };
    const runsApart: string[] = [];
    for (const { run, exported, others } of sorted) {
      const renamed = exported.some(({ record }) => record.run.name !== run.name);
      // One protocol gives other replies on another machine, and a run has one debate on a question.
      const differs = !renamed && exported.some((one) => !one.branch && contradicts(study, one));
      const isApart = (one: Exported) =>
        renamed ||
        (differs && findSeq(study, one.record.id) === undefined) ||
        ((differs || !one.branch) && contradicts(study, one));

      const apart: Exported[] = [];
      const placed = new Map<Exported, number | undefined>();
      for (const one of exported) {
        if (isApart(one)) apart.push(one);
        else {
          placed.set(one, restoreDebate(study, one, counts));
          step();
        }
      }
      if (apart.length > 0 && !renamed) runsApart.push(run.name);
      const runId = importRun(study, run, [...others, ...apart], createdAt, counts, step);
      for (const one of apart) placed.set(one, seqIn(study, runId, one));
      for (const [{ record }, seq] of placed) {
        if (seq === undefined) continue;
        merged.decisions += mergeDecisions(study, seq, record);
        merged.corrections += mergeCorrections(study, seq, record.corrections);
      }
    }
    return { ...counts, ...merged, edited, apart: runsApart };
  });
}
