import { setImmediate } from "node:timers/promises";
import { exclusionOf } from "../../analysis/gradedDebate";
import { UserError } from "../../debate/UserError";
import { questionHash } from "../../moderation/card";
import { correctedQuestion } from "../../moderation/gradeRecord";
import type { Policy } from "../../moderation/policy/policy";
import { policyStates } from "../../moderation/policy/policyStates";
import { readDebate } from "../../study/debates";
import { findRun } from "../../study/runs";
import type { TrainingDebate } from "../../training/exercises";
import type { PolicySettings } from "../../training/policySettings";
import { trainPolicy } from "../../training/trainPolicy";
import type { Scope } from "../contract";
import type { JobControl } from "../Jobs";
import type { OpenStudy } from "../OpenStudy";

const BREATHE_EVERY_MS = 30;

/** Trains a policy on the debates in scope that have ended and have a gold answer. */
export async function policyFromStudy(
  open: OpenStudy,
  { scope, settings }: { scope: Scope; settings: PolicySettings },
  control: JobControl,
): Promise<Policy> {
  const { study } = open;
  control.update({ curves: [] });
  await open.grades.all(control);
  const usable = (await open.select(scope)).filter((debate) => !exclusionOf(debate));
  if (usable.length === 0)
    throw new UserError(
      "There are no finished debates with a gold answer to train on. Record or import some.",
    );

  let breathedAt = 0;
  // The engine has one thread: the window's questions and a cancel get their turn here.
  const breathe = async (done: number, total: number, unit: string, stage: string) => {
    if (performance.now() - breathedAt < BREATHE_EVERY_MS && done < total) return;
    control.onProgress?.({ done, total, unit, stage });
    await setImmediate();
    control.signal.throwIfAborted();
    breathedAt = performance.now();
  };

  const debates: TrainingDebate[] = [];
  for (const graded of usable) {
    const record = readDebate(study, graded.seq);
    const states = policyStates(correctedQuestion(record), graded.rounds, record.turns);
    debates.push({ questionHash: questionHash(record), graded, states });
    await breathe(debates.length, usable.length, "debates", "Reading");
  }
  return trainPolicy(debates, settings, {
    runName: (id) => findRun(study, id).name,
    onStep(step, curves) {
      if (curves.length !== control.job.curves?.length) control.update({ curves: [...curves] });
      return breathe(step, settings.steps, "steps", "Training");
    },
  });
}
