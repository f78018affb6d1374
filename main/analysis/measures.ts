import { majority } from "../moderation/majority";
import type { Reply } from "../moderation/prefix";
import { etaOf, type GradedDebate, isRight } from "./gradedDebate";
import { isDrifting, isRedundant } from "./textFlags";
import type { Verdict } from "./verdict";

// Tables count with these tests and the list of cases filters with them, so a count opens just its debates.

export const VERDICT_MEASURES = {
  right: (v) => v.right,
  wrong: (v) => !v.right,
  correct: (v) => v.outcome === "correct",
  rescued: (v) => v.outcome === "rescued",
  misAggregated: (v) => v.outcome === "mis-aggregated",
  missed: (v) => v.outcome === "missed",
  covered: (v) => v.covered,
  coveredAtHorizon: (v) => v.coveredAtHorizon,
  tooEarly: (v) => v.tooEarly,
  overDeliberated: (v) => v.overDeliberated,
  ties: (v) => v.tie,
  unanswered: (v) => v.answer === null,
  cutShort: (v) => v.cutShort,
  malformed: (v) => v.malformed,
  troubled: (v) => v.troubled,
} satisfies Record<string, (verdict: Verdict) => boolean>;
export type VerdictMeasure = keyof typeof VERDICT_MEASURES;

export const TURN_MEASURES = {
  unparsed: (reply) => reply.answer === null,
  truncated: (reply) => reply.finish === "length",
  overflow: (reply) => reply.finish === "overflow",
  failed: (reply) => reply.finish === "error",
} satisfies Record<string, (reply: Reply) => boolean>;

/** Passes any of those. Most replies pass none, and one test spares them four. */
export const isFaulty = ({ answer, finish }: Reply) => answer === null || finish !== "stop";

/** How many debaters went from right to not right in this round, or the other way. */
export function flips(debate: GradedDebate, round: number, toRight: boolean): number {
  if (round === 0) return 0;
  const replies = debate.rounds[round] ?? [];
  const earlier = debate.rounds[round - 1] ?? [];
  let count = 0;
  for (const now of replies) {
    for (const before of earlier) {
      if (
        before.debater !== now.debater ||
        (before.answer === now.answer && before.spelling === now.spelling)
      )
        continue;
      if (isRight(debate, now) === toRight && isRight(debate, before) !== toRight) count++;
    }
  }
  return count;
}

/** A debate that ended earlier keeps its last vote and its coverage, so that curves share one denominator. */
export const ROUND_MEASURES = {
  reached: (d, round) => round < d.rounds.length,
  voteRight: (d, round) => {
    const replies = d.rounds[round] ?? d.rounds.at(-1) ?? [];
    // Only a tie needs the vote to be taken again.
    return d.majorityRight[round] || (etaOf(d, replies) && isRight(d, majority(replies, d.questionId)));
  },
  covered: (d, round) => d.firstRight !== null && d.firstRight <= round,
  rightToWrong: (d, round) => flips(d, round, false) > 0,
  wrongToRight: (d, round) => flips(d, round, true) > 0,
  redundancy: (d, round) => isRedundant(d.text[round]),
  drift: (d, round) => isDrifting(d.text[round]),
  majorityLost: (d, round) => d.majorityRight[round - 1] === true && d.majorityRight[round] === false,
} satisfies Record<string, (debate: GradedDebate, round: number) => boolean>;
export type RoundMeasure = keyof typeof ROUND_MEASURES;

const inAnyRound = (measure: RoundMeasure) => (d: GradedDebate) =>
  d.rounds.some((_, round) => ROUND_MEASURES[measure](d, round));
const inAnyTurn = (measure: keyof typeof TURN_MEASURES) => (d: GradedDebate) =>
  d.rounds.some((replies) => replies.some(TURN_MEASURES[measure]));

export const FAULT_FLAGS = {
  unparsed: inAnyTurn("unparsed"),
  truncated: inAnyTurn("truncated"),
  overflow: inAnyTurn("overflow"),
  failed: inAnyTurn("failed"),
};

export const DEBATE_FLAGS = {
  redundancy: inAnyRound("redundancy"),
  drift: inAnyRound("drift"),
  majorityLost: inAnyRound("majorityLost"),
  ...FAULT_FLAGS,
  censored: (d) => d.status === "stopped",
  corrected: (d) => d.corrected,
} satisfies Record<string, (debate: GradedDebate) => boolean>;
export type DebateFlag = keyof typeof DEBATE_FLAGS;

export const namesOf = <Name extends string>(table: Record<Name, unknown>) => Object.keys(table) as Name[];

/** Counts the items that pass each test. */
export class Counter<Name extends string, Item> {
  readonly #entries: { name: Name; test: (item: Item, round: number) => boolean; count: number }[];

  constructor(tests: Record<Name, (item: Item, round: number) => boolean>) {
    this.#entries = namesOf(tests).map((name) => ({ name, test: tests[name], count: 0 }));
  }

  add(item: Item, round = 0): void {
    for (const entry of this.#entries) if (entry.test(item, round)) entry.count++;
  }

  get counts(): Record<Name, number> {
    return Object.fromEntries(this.#entries.map(({ name, count }) => [name, count])) as Record<Name, number>;
  }
}

/** Over all the replies of these debates: how many there are, and how many have each fault. */
export function countFaults(debates: readonly GradedDebate[]) {
  const faults = new Counter(TURN_MEASURES);
  let total = 0;
  for (const debate of debates) {
    for (const replies of debate.rounds) {
      total += replies.length;
      for (const reply of replies) if (isFaulty(reply)) faults.add(reply);
    }
  }
  return { total, ...faults.counts };
}
