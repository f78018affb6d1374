import type { DebateHead, DebateRecord } from "../debate/record";
import { GRADER_VERSION } from "../grading/version";
import { gradeRecord } from "../moderation/gradeRecord";
import type { Trained } from "../moderation/hearTrained";
import { majority } from "../moderation/majority";
import type { Given, Reply } from "../moderation/prefix";
import type { BlindDebate } from "../moderation/replayMethod";
import { type RoundText, textFlags } from "./textFlags";

/** Stored grades of another version are made again. Raise the suffix when `GradedDebate` changes. */
export const GRADE_VERSION = `${GRADER_VERSION}/2`;

/** A debate without its text: small enough that a whole study stays in memory. */
export interface GradedDebate extends DebateHead, BlindDebate, Trained {
  hasGold: boolean;
  /** The spellings that equal gold. */
  right: string[];
  /** The first round in which a debater was right. */
  firstRight: number | null;
  /** By round: one answer led the vote, and it was right. */
  majorityRight: boolean[];
  text: RoundText[];
  /** Turns of an unfinished round included. */
  turns: number;
  tokensEstimated: boolean;
  corrected: boolean;
}

/** With its number in its study, and the revision that was graded. */
export type StoredDebate = GradedDebate & { seq: number; revision: number };

export const isRight = (debate: { right: string[] }, { answer, spelling }: Given) =>
  answer !== null && debate.right.includes(spelling ?? answer);

/** η: some debater is right in this round. An earlier round does not count. */
export const etaOf = (debate: { right: string[] }, replies: readonly Reply[]) =>
  replies.some((reply) => isRight(debate, reply));

export function gradeDebate(record: DebateRecord): GradedDebate {
  const { id, runId, benchmark, origin, status, horizon } = record;
  const graded = gradeRecord(record);
  const firstRight = graded.rounds.findIndex((replies) => etaOf(graded, replies));
  return {
    ...{ id, runId, benchmark, origin, status, horizon },
    ...graded,
    firstRight: firstRight < 0 ? null : firstRight,
    majorityRight: graded.rounds.map((replies) => {
      const leader = majority(replies, graded.questionId);
      return !leader.tie && isRight(graded, leader);
    }),
    text: textFlags(record.question.text, record.turns, graded.rounds.length),
    turns: record.turns.length,
    tokensEstimated: record.turns.some(({ call }) => call.tokensEstimated),
    corrected: record.corrections.length > 0,
  };
}

/** A moderator's own training questions stay out of every figure that rests on it. */
export const isTrainedOn = ({ trainedOn }: GradedDebate, moderators: readonly string[]) =>
  trainedOn?.some((id) => moderators.includes(id)) ?? false;

export type Exclusion = "illustration" | "branch" | "recording" | "noGold";

/** Why a debate stays out of every figure, if it does. */
export function exclusionOf({ origin, status, hasGold }: GradedDebate): Exclusion | null {
  if (origin === "illustration" || origin === "branch") return origin;
  if (status === "open") return "recording";
  return hasGold ? null : "noGold";
}
