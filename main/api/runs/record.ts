import { formatCount } from "../../analysis/figureText";
import { listModerators } from "../../study/methods";
import { listRuns } from "../../study/runs";
import type { Engine } from "../Engine";
import type { JobControl } from "../Jobs";
import type { HardwareInput } from "../setup";
import { sentences, troubles } from "../wording";
import { lockRun } from "./planRun";
import { runDebates } from "./runDebates";

export interface RecordOptions {
  hardware: HardwareInput;
  /** Default: each debate's horizon. */
  untilRound?: number;
}

/** Records planned debates under their runs' protocols. */
export async function record(
  engine: Engine,
  seqs: readonly number[],
  { hardware, untilRound = Number.POSITIVE_INFINITY }: RecordOptions,
  control: JobControl,
): Promise<string> {
  const { study, grades } = engine.open;
  const wanted = new Set(seqs);
  const debates = (await grades.all()).filter(({ seq }) => wanted.has(seq));
  const specs = new Map(listRuns(study).map(({ id, spec }) => [id, spec]));
  const moderators = listModerators(study);
  const assignments = debates.flatMap((debate) => {
    const spec = specs.get(debate.runId);
    if (spec?.kind !== "recorded") return [];
    const { protocol, live } = spec;
    const endedBy = live?.stopEarly ? live.method : undefined;
    return [
      { debate, plan: { protocol, untilRound, moderators, methods: live ? [live.method] : [], endedBy } },
    ];
  });

  const runs = [...new Set(debates.map(({ runId }) => runId))];
  control.update({ runs });
  const unlocks: (() => void)[] = [];
  try {
    for (const runId of runs) unlocks.push(lockRun(study, runId));
    const worked = await runDebates(engine, assignments, hardware, control);
    if (worked === 0) return "Every debate was already recorded.";
    return sentences(`Recorded ${formatCount(worked, "debate")}.`, troubles(control.job));
  } finally {
    for (const unlock of unlocks) unlock();
  }
}
