import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { contentId } from "../debate/contentId";
import { mootHome } from "../inference/mootHome";
import type { CurvePoint } from "../moderation/card";
import { type Marking, REWARD_PARTS } from "../training/loraExamples";
import type { LoraSettings } from "../training/loraSettings";
import { rounded } from "../training/Tally";
import { checkpointId } from "./checkpointId";
import type { LogEntry } from "./driver";

export interface Encoded {
  marking: Marking;
  prompt: number[];
  target: number[];
}

/** trainer/moot_trainer/job.py is the other side. */
export interface TrainingJob {
  base: string;
  settings: LoraSettings;
  finalNorm: number[];
  /** The first tokens of STOP and of CONTINUE. */
  branches: number[];
  training: Encoded[];
  validation: Encoded[][];
}

/** The same job has the same folder, which is all that resuming takes. */
export const folderOf = (job: TrainingJob) =>
  join(mootHome(), "training", contentId(job, checkpointId(job.base)));

export async function writeJob(folder: string, job: TrainingJob): Promise<void> {
  const markings = join(folder, "markings.json");
  const withoutGold = ({ marking, ...tokens }: Encoded) => ({ id: marking.id, ...tokens });
  await mkdir(folder, { recursive: true });
  await writeFile(
    markings,
    JSON.stringify([job.training, job.validation].flat(2).map(({ marking }) => marking)),
  );
  await writeFile(
    join(folder, "job.json"),
    JSON.stringify({
      ...job,
      training: job.training.map(withoutGold),
      validation: job.validation.map((debate) => debate.map(withoutGold)),
      rewardParts: REWARD_PARTS[job.settings.task],
      rewardCommand: [process.execPath, join(import.meta.dirname, "moot.js"), "rewards", markings],
    }),
  );
}

/** The log of a training that has ended, or null. */
export const readFinishedLog = (folder: string): Promise<LogEntry[] | null> =>
  readFile(join(folder, "finished.json"), "utf8").then(JSON.parse, () => null);

/** Keeps the log and the adapters, and frees the room that the optimiser's state took. */
export async function markFinished(folder: string, log: LogEntry[]): Promise<void> {
  await writeFile(join(folder, "finished.json"), JSON.stringify(log));
  for (const name of await readdir(folder, { recursive: true }))
    if (/checkpoint-\d+$/.test(name)) await rm(join(folder, name), { recursive: true });
}

export function curvesOf(log: readonly LogEntry[], task: LoraSettings["task"]): CurvePoint[] {
  return log.map((entry) => {
    const meanOf = (name: string) => entry[`rewards/${name}/mean`] ?? 0;
    return {
      step: entry.step ?? 0,
      reward: rounded(REWARD_PARTS[task].reduce((sum, part) => sum + meanOf(part), 0)),
      parts: Object.fromEntries(REWARD_PARTS[task].map((part) => [part, rounded(meanOf(part))])),
      stopRate: rounded(meanOf("stop")),
      equalGroups: rounded(entry.frac_reward_zero_std ?? 0),
      validationAccuracy: entry.accuracy === undefined ? null : rounded(entry.accuracy),
    };
  });
}
