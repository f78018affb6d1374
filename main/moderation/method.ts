import { z } from "zod";
import { contentId } from "../debate/contentId";
import { direct } from "./answerRules/direct";
import { firstDebater } from "./answerRules/firstDebater";
import { historyVote } from "./answerRules/historyVote";
import { judge } from "./answerRules/judge";
import { moderatorAnswer } from "./answerRules/moderatorAnswer";
import { reflection } from "./answerRules/reflection";
import { samples } from "./answerRules/samples";
import { vote } from "./answerRules/vote";
import type { Prefix } from "./prefix";
import type { AnswerRule, Choice, StopRule } from "./rule";
import { consensus } from "./stopRules/consensus";
import { fixedRound } from "./stopRules/fixedRound";
import { last } from "./stopRules/last";
import { moderatorStop } from "./stopRules/moderatorStop";
import { stable } from "./stopRules/stable";

export const STOP_RULES = [last, fixedRound, consensus, stable, moderatorStop];
export const ANSWER_RULES = [
  vote,
  historyVote,
  firstDebater,
  moderatorAnswer,
  judge,
  direct,
  reflection,
  samples,
];

export const Method = z.object({
  name: z.string().trim().min(1).max(80),
  stop: z.union(STOP_RULES.map((rule) => rule.params)),
  answer: z.union(ANSWER_RULES.map((rule) => rule.params)),
  /** Where a threshold was picked. The validation questions then stay out of the method's figures. */
  tunedOn: z.enum(["shown", "validation"]).optional(),
});
export type Method = z.infer<typeof Method>;

const stopRules = new Map<string, StopRule<z.ZodType>>(STOP_RULES.map((r) => [r.params.shape.rule.value, r]));
const answerRules = new Map<string, AnswerRule<z.ZodType>>(
  ANSWER_RULES.map((r) => [r.params.shape.rule.value, r]),
);

/**
 * A method's decision at one round: null to go on. Live runs, replay and the threshold sweep all come here.
 * `mustAnswer` is hidden from the stop rule, so that it cannot learn where the record ends.
 */
export function decide(
  method: Method,
  prefix: Prefix,
  mustAnswer: boolean,
): (Choice & { forced: boolean }) | null {
  const stop = stopRules.get(method.stop.rule);
  const answer = answerRules.get(method.answer.rule);
  if (!stop || !answer) throw new Error(`The method "${method.name}" uses an unknown rule.`);
  const forced = !stop.stops(prefix, method.stop);
  return forced && !mustAnswer ? null : { forced, ...answer.answers(prefix, method.answer, forced) };
}

export type Rules = Pick<Method, "stop" | "answer">;

export const hasRules = (method: Method, { stop, answer }: Rules) =>
  contentId(method.stop, method.answer) === contentId(stop, answer);

export function moderatorsOf({ stop, answer }: Method): string[] {
  return [...new Set([stop, answer].flatMap((params) => ("moderator" in params ? [params.moderator] : [])))];
}

export function describeMethod({ stop, answer }: Method): string {
  const when =
    stop.rule === "round"
      ? `At round ${stop.round}`
      : stop.rule === "moderator" && stop.threshold !== undefined
        ? `When P(STOP) reaches ${stop.threshold}`
        : stopRules.get(stop.rule)?.title;
  const title = answerRules.get(answer.rule)?.title ?? "";
  return answer.rule === "direct" || answer.rule === "reflection"
    ? title
    : `${when}: ${title.charAt(0).toLowerCase()}${title.slice(1)}`;
}
