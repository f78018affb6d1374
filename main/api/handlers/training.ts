import { basename } from "node:path";
import { z } from "zod";
import { formatCount, formatPercent } from "../../analysis/figureText";
import { gradeDebate } from "../../analysis/gradedDebate";
import { UserError } from "../../debate/UserError";
import { correctedQuestion } from "../../moderation/gradeRecord";
import { hearTrained } from "../../moderation/hearTrained";
import { Method } from "../../moderation/method";
import { cardOf } from "../../moderation/moderator";
import { ANSWER_TITLES, explainPolicy, STOP_TITLES } from "../../moderation/policy/explainPolicy";
import { type Policy, weightsOf } from "../../moderation/policy/policy";
import { policyStates } from "../../moderation/policy/policyStates";
import { readDebate, seqOf } from "../../study/debates";
import { listModerators } from "../../study/methods";
import type { Study } from "../../study/Study";
import { decisionRewards } from "../../training/decisionRewards";
import { PolicySettings } from "../../training/policySettings";
import { checkBenchmarks } from "../checkBenchmarks";
import type { JobControl } from "../Jobs";
import type { OpenStudy } from "../OpenStudy";
import { procedure } from "../procedure";
import { WorkScope } from "../setup";
import { addPolicy } from "../training/addPolicy";
import { checkPolicyName } from "../training/checkNames";
import { checkOutputPath } from "../training/outputPath";
import { readPolicy, writePolicy } from "../training/policyFile";
import { policyFromStudy } from "../training/policyFromStudy";
import { sentences } from "../wording";

const Name = Method.shape.name.optional();

function policyOf(study: Study, moderator: string): Policy {
  const spec = listModerators(study).find(({ id }) => id === moderator)?.spec;
  if (spec?.kind !== "policy") throw new UserError("The study has no such policy.");
  return spec;
}

async function adopt(open: OpenStudy, policy: Policy, name: string | undefined, control: JobControl) {
  const { method, moderator, isNew } = await addPolicy(open.study, policy, name);
  control.update({ subject: moderator });
  const debates = await open.grades.all(control);
  const seen = debates.filter(({ trainedOn }) => trainedOn?.includes(moderator)).length;
  return sentences(
    `${isNew ? "Added" : "The study already has"} ${method.name}, with a verdict on ${formatCount(debates.filter(open.verdicts.of(method)).length, "debate")}.`,
    seen > 0 && `Its figures leave out ${formatCount(seen, "debate")} on questions that it was trained on.`,
  );
}

export const training = {
  "training.defaults": procedure(z.object({}), () => PolicySettings.parse({})),

  /** Trains a policy, for a file, for the study's own methods (`add`), or for both. */
  "training.policy": procedure(
    z
      .object({
        settings: PolicySettings.prefault({}),
        scope: WorkScope,
        file: z.string().optional(),
        add: z.boolean().default(true),
        name: Name,
      })
      .refine(({ file, add }) => file || add, { error: "The policy would be kept nowhere." }),
    async ({ open, study, files, jobs }, input) => {
      const path = input.file && files.path(input.file, "write");
      if (path) await checkOutputPath(path, study.path, "policy.json");
      if (input.add) checkPolicyName(study, input.name);
      await checkBenchmarks(open, input.scope);
      return jobs.start(
        { kind: "train", allOrNothing: true, title: `Train ${input.name ?? "a policy"}` },
        async (control) => {
          const policy = await policyFromStudy(open, input, control);
          if (path) await writePolicy(path, policy);
          const { data, heldOut } = policy.card;
          return sentences(
            `Trained on ${formatCount(data.debates, "debate")}.`,
            heldOut !== null &&
              `On ${formatCount(heldOut.debates, "held-out debate")} it is right in ${formatPercent(heldOut.moderator.accuracy)}, ` +
                `and vote in ${formatPercent(heldOut.vote.accuracy)}.`,
            input.add && (await adopt(open, policy, input.name, control)),
          );
        },
      );
    },
  ),

  /** Adds a policy from its file. It loads no model. */
  "policy.add": procedure(
    z.object({ file: z.string(), name: Name }),
    async ({ open, files, jobs }, input) => {
      const path = files.path(input.file, "read");
      const policy = await readPolicy(path);
      return jobs.start({ kind: "replay", title: `Replay ${basename(path)}` }, (control) =>
        adopt(open, policy, input.name, control),
      );
    },
  ),

  "policy.save": procedure(
    z.object({ moderator: z.string(), file: z.string() }),
    async ({ study, files }, input) => {
      const path = files.path(input.file, "write");
      await checkOutputPath(path, study.path, "policy.json");
      await writePolicy(path, policyOf(study, input.moderator));
    },
  ),

  /** A moderator's card, a policy's weights, and how many of the study's debates it was trained on. */
  "training.card": procedure(z.object({ moderator: z.string() }), async ({ open, study }, { moderator }) => {
    const spec = listModerators(study).find(({ id }) => id === moderator)?.spec;
    const card = spec && cardOf(spec);
    if (!card) throw new UserError("That moderator has no card.");
    const weights = spec.kind === "policy" ? weightsOf(spec) : null;
    const titled = (titles: string[], weights: Float64Array) =>
      titles.map((title, at) => ({ title, weight: weights[at] ?? 0 }));
    return {
      ...card,
      weights: weights && {
        answer: titled(ANSWER_TITLES, weights.answer),
        stop: titled(STOP_TITLES, weights.stop),
      },
      leftOut: (await open.grades.all()).filter(({ trainedOn }) => trainedOn?.includes(moderator)).length,
    };
  }),

  /** The paper's reward for any moderator's decision at one round, and for a policy its reasons. */
  "debate.decision": procedure(
    z.object({ debate: z.string(), moderator: z.string(), round: z.number().int() }),
    ({ study }, { debate, moderator, round }) => {
      const record = readDebate(study, seqOf(study, debate));
      const own = listModerators(study).filter(({ id }) => id === moderator);
      const graded = hearTrained(gradeDebate(record), record, own);
      const spec = own[0]?.spec;
      const explained = (policy: Policy) => {
        const state = policyStates(correctedQuestion(record), graded.rounds, record.turns)[round];
        return state ? explainPolicy(weightsOf(policy), state) : null;
      };
      return {
        reward:
          decisionRewards(graded, record.decisions, moderator).find((one) => one.round === round) ?? null,
        explanation: spec?.kind === "policy" ? explained(spec) : null,
        trainedOn: graded.trainedOn?.includes(moderator) ?? false,
      };
    },
  ),
};
