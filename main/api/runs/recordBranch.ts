import { UserError } from "../../debate/UserError";
import type { Plan } from "../../moderation/runDebate";
import { readDebate, setStatus } from "../../study/debates";
import { lock } from "../../study/locks";
import { listMethods, listModerators } from "../../study/methods";
import type { Engine } from "../Engine";
import type { JobControl } from "../Jobs";
import { sentences, troubles } from "../wording";
import type { RecordOptions } from "./record";
import { runDebates } from "./runDebates";

/** Lets a branch go on, then replays the study's methods on it one by one, so that a missing model costs one alone. */
export async function recordBranch(
  engine: Engine,
  seq: number,
  { hardware, untilRound = Number.POSITIVE_INFINITY }: RecordOptions,
  control: JobControl,
): Promise<string> {
  const { study, grades } = engine.open;
  const { id, branch, horizon, status } = readDebate(study, seq);
  const moderators = listModerators(study);
  const carryOut = async (work: Pick<Plan, "untilRound" | "methods">) => {
    const plan = { ...work, protocol: branch?.protocol ?? null, moderators };
    const debates = (await grades.branches()).filter((debate) => debate.seq === seq);
    await runDebates(
      engine,
      debates.map((debate) => ({ debate, plan })),
      hardware,
      control,
    );
  };

  const unlock = lock(study, `branch ${id}`, "recording this branch");
  try {
    // An edit in the last round leaves no debater anything to write, so their model need not be here.
    if (status === "open" && branch?.round === horizon && !branch.redraw)
      await study.writeWhenFree(() => setStatus(study, seq, "complete"), control.signal);
    await carryOut({ untilRound, methods: [] });
    const unheard: string[] = [];
    for (const method of listMethods(study)) {
      await carryOut({ untilRound: -1, methods: [method] }).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        unheard.push(`${method.name} was not replayed: ${error.message}`);
      });
    }
    return sentences("Recorded the branch.", ...unheard, troubles(control.job));
  } finally {
    unlock();
  }
}
