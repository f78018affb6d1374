import { exclusionOf, isTrainedOn, type StoredDebate } from "../../analysis/gradedDebate";
import { UserError } from "../../debate/UserError";
import { readDebate } from "../../study/debates";
import { listMethods } from "../../study/methods";
import { decisionRewards } from "../../training/decisionRewards";
import { rewardTable } from "../../training/rewardTable";
import { checkBenchmarks } from "../checkBenchmarks";
import type { Scope } from "../contract";
import type { OpenStudy } from "../OpenStudy";

/** One moderator's reward beside that of the study's others, each without its own training questions. */
export async function compareRewards(open: OpenStudy, method: string, scope: Scope) {
  const { study } = open;
  const contestants = listMethods(study).flatMap(({ name, stop, answer }) => {
    if (stop.rule !== "moderator" || stop.threshold !== undefined || answer.rule !== "moderator") return [];
    if (stop.moderator !== answer.moderator) return [];
    const rewardsOn = (debate: StoredDebate) => {
      if (isTrainedOn(debate, [stop.moderator])) return [];
      // Only a malformed output's text says more than its grade does.
      const malformed = Object.values(debate.opinions).some((opinion) => opinion.malformed);
      return decisionRewards(
        debate,
        malformed ? readDebate(study, debate.seq).decisions : [],
        stop.moderator,
      );
    };
    return { name, rewardsOn };
  });
  const subject = contestants.find(({ name }) => name === method);
  if (!subject) {
    const known = contestants.map(({ name }) => name).join(", ") || "none";
    throw new UserError(`The study has no moderator named "${method}". It has: ${known}.`);
  }
  await checkBenchmarks(open, scope);
  const debates = (await open.select(scope)).filter((debate) => !exclusionOf(debate));
  return rewardTable(
    debates,
    subject,
    contestants.filter((other) => other !== subject),
  );
}
