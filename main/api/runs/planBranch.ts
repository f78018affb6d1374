import { z } from "zod";
import type { Branch } from "../../debate/branch";
import { type Call, Sampler } from "../../debate/call";
import { contentId } from "../../debate/contentId";
import { LIMITS } from "../../debate/limits";
import type { Task } from "../../debate/progress";
import { DEFAULT_DEBATER_PROMPTS, DEFAULT_SAMPLER, type Protocol } from "../../debate/protocol";
import type { DebateRecord } from "../../debate/record";
import { UserError } from "../../debate/UserError";
import { estimateTokens } from "../../formats/debates/importedCall";
import { gradeRecord } from "../../moderation/gradeRecord";
import { addBranch, lastDraw } from "../../study/branches";
import { readDebate, seqOf } from "../../study/debates";
import { findRun } from "../../study/runs";
import type { Study } from "../../study/Study";
import type { Engine } from "../Engine";
import { MaxRound, ModelRef } from "../setup";
import { identifyModel } from "./identify";

export const BranchSetup = z.object({
  debate: z.string(),
  round: z.number().int().min(0),
  debater: z.number().int().min(0),
  change: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("edit"),
      text: z.string().regex(/\S/, "Write the reply.").max(LIMITS.characters),
      author: z.string().trim().min(1, "An edited reply needs its author's name."),
    }),
    z.object({
      kind: z.literal("redraw"),
      temperature: Sampler.shape.temperature.gt(0, "At temperature 0 every draw is the same.").optional(),
    }),
  ]),
  /** Takes every seat from here on. By default each debater keeps its own. */
  model: ModelRef.optional(),
  maxTokens: Sampler.shape.maxTokens.optional(),
  maxRound: MaxRound.optional(),
});
type BranchSetup = z.output<typeof BranchSetup>;

/** What a branch of this debate goes on with, unless it is told otherwise. */
export function branchDefaults(study: Study, { branch, runId, horizon }: DebateRecord) {
  const { spec } = findRun(study, runId);
  const protocol = branch?.protocol ?? (spec.kind === "recorded" ? spec.protocol : null);
  const { maxTokens, temperature } = protocol?.sampler ?? DEFAULT_SAMPLER;
  return { protocol, maxRound: horizon, maxTokens, temperature: temperature || DEFAULT_SAMPLER.temperature };
}

/** Refuses a branch that cannot be. What it returns finds the models and stores the branch, once however often it runs. */
export function planBranch(engine: Engine, setup: BranchSetup): (task: Task) => Promise<number> {
  const { study } = engine;
  const { round, debater, change } = setup;
  const parent = readDebate(study, seqOf(study, setup.debate));
  const defaults = branchDefaults(study, parent);
  const { maxRound = defaults.maxRound, maxTokens = defaults.maxTokens } = setup;
  const seats = gradeRecord(parent).rounds[round]?.map((reply) => reply.debater);
  const replaced = parent.turns.find((turn) => turn.round === round && turn.debater === debater)?.call;
  const writes = change.kind === "redraw" || maxRound > round;

  if (parent.origin === "illustration")
    throw new UserError("An illustration was written, not generated. Debate its question, and branch that.");
  if (parent.question.text === null)
    throw new UserError("This debate lacks its question's text. Import it again with its question file.");
  if (!seats) throw new UserError(`Round ${round} of this debate has not been recorded.`);
  if (!replaced) throw new UserError(`Debater ${debater + 1} did not speak in round ${round}.`);
  if (maxRound < round) throw new UserError(`A branch at round ${round} cannot end at round ${maxRound}.`);
  if (writes && !defaults.protocol && !setup.model)
    throw new UserError("This debate was recorded elsewhere. Choose a model to go on with it.");
  if (change.kind === "edit" && change.text === replaced.text && !setup.model)
    throw new UserError("The reply is as it was. Change it, or draw it again.");

  const redraw =
    change.kind === "redraw"
      ? { draw: lastDraw(study, parent, setup) + 1, temperature: change.temperature ?? defaults.temperature }
      : null;
  const edit = change.kind === "edit" ? writtenCall(change, replaced) : null;

  return async (task) => {
    const base =
      writes && setup.model
        ? await seated(engine, setup.model, defaults.protocol, seats, task)
        : defaults.protocol;
    const protocol = base && { ...base, sampler: { ...base.sampler, maxTokens } };
    const { library } = await engine.models();
    for (const { model } of (writes && protocol?.debaters) || []) await library.require(model);
    const plan = { round, debater, redraw, seats, protocol };
    const branch: Branch = {
      key: contentId(parent.id, plan, edit, maxRound),
      ...plan,
      createdAt: engine.now(),
    };
    return study.writeWhenFree(() => addBranch(study, parent, branch, maxRound, edit), task.signal);
  };
}

/** It is charged the prompt of the reply that it replaces, so that the costs of the two debates compare. */
const writtenCall = ({ text, author }: { text: string; author: string }, replaced: Call): Call => ({
  text,
  writtenBy: author,
  finish: "stop",
  inputTokens: replaced.inputTokens,
  outputTokens: estimateTokens(text.length),
  tokensEstimated: true,
});

/** The protocol with one model in every seat. A debate from elsewhere has none, and gets Moot's defaults. */
async function seated(
  engine: Engine,
  ref: string,
  protocol: Protocol | null,
  seats: number[],
  task: Task,
): Promise<Protocol> {
  const model = await identifyModel(engine, ref, task);
  if (protocol) return { ...protocol, debaters: protocol.debaters.map((debater) => ({ ...debater, model })) };
  const debaters = Array.from({ length: Math.max(...seats) + 1 }, () => ({ model }));
  return { debaters, prompts: DEFAULT_DEBATER_PROMPTS, memory: "last", sampler: DEFAULT_SAMPLER, seed: 0 };
}
