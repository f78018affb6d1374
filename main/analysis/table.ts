import { describeMethod, moderatorsOf } from "../moderation/method";
import { type Exclusion, exclusionOf, type StoredDebate } from "./gradedDebate";
import {
  Counter,
  countFaults,
  FAULT_FLAGS,
  flips,
  isFaulty,
  namesOf,
  ROUND_MEASURES,
  TURN_MEASURES,
  VERDICT_MEASURES,
} from "./measures";
import { type Column, type Paired, Sample } from "./Sample";
import { holm } from "./statistics";
import type { VerdictCache } from "./VerdictCache";
import { type ComparedMethod, isOracle, sawInTraining, type Verdict } from "./verdict";

const ALPHA = 0.05;

export interface Versus extends Paired {
  /** Holm-adjusted over the table's comparisons with the reference. */
  pHolm: number;
  /** Null where the test supports neither. */
  finding: "better" | "worse" | null;
}

export type MethodRow = ReturnType<typeof methodRow>;
export type Table = ReturnType<typeof buildTable>;

export const describeCompared = (method: ComparedMethod) =>
  isOracle(method) ? "Right whenever gold was proposed: an upper bound" : describeMethod(method);

/** Every figure for one set of debates. Each method is tested against `reference`. */
export function buildTable(
  debates: readonly StoredDebate[],
  methods: readonly ComparedMethod[],
  verdicts: VerdictCache,
  reference: string,
) {
  const sample = new Sample(debates.filter((debate) => !exclusionOf(debate)));
  const counted = sample.debates;
  const rounds = counted.reduce((most, debate) => Math.max(most, debate.rounds.length), 0);
  const columns = methods.map((method) => ({
    method,
    verdictOf: verdicts.of(method),
    column: [] as (Verdict | null)[],
  }));
  // One debate at a time, here and below: a large study is slower to fetch from memory than to replay.
  for (const debate of counted) for (const { column, verdictOf } of columns) column.push(verdictOf(debate));
  const entries = columns.map(({ method, column }) => ({
    method,
    column,
    row: methodRow(method, column, sample, debates.length, rounds),
  }));

  const contenders = entries.filter(({ method, row }) => !isOracle(method) && row.n > 0);
  const against = (base: (typeof entries)[number]) => {
    const pairs = contenders.flatMap((entry) => {
      const paired = entry === base ? null : sample.compare(entry.column, base.column);
      return paired ? [{ entry, paired }] : [];
    });
    const adjusted = holm(pairs.map(({ paired }) => paired.p));
    return pairs.map(({ entry, paired }, index) => ({ entry, versus: versus(paired, adjusted[index] ?? 1) }));
  };
  const base = contenders.find(({ method }) => method.name === reference);
  for (const { entry, versus } of base ? against(base) : []) entry.row.versus = versus;
  const [best] = contenders.toSorted((a, b) => (b.row.accuracy ?? 0) - (a.row.accuracy ?? 0));
  const beaten = best ? against(best).filter(({ versus }) => versus.finding === "worse").length : 0;
  markFrontier(contenders.map(({ row }) => row).filter((row) => row.n === counted.length));

  const replies = countFaults(debates.filter(({ origin }) => origin !== "illustration"));
  const flagged = new Counter(FAULT_FLAGS);
  for (const debate of debates)
    if (debate.rounds.some((replies) => replies.some(isFaulty))) flagged.add(debate);
  const leftOut = (reason: Exclusion) => debates.filter((debate) => exclusionOf(debate) === reason).length;
  return {
    debates: debates.length,
    /** Debaters' replies. */
    turns: debates.reduce((sum, debate) => sum + debate.turns, 0),
    /** The debates that enter the figures, and the distinct questions among them. */
    counted: counted.length,
    questions: sample.questions,
    leftOut: {
      recording: leftOut("recording"),
      noGold: leftOut("noGold"),
      illustration: leftOut("illustration"),
    },
    censored: counted.filter(({ status }) => status === "stopped").length,
    tokensEstimated: counted.some((debate) => debate.tokensEstimated),
    replies,
    /** Each fault's share of the replies, and how many debates hold one. */
    faults: namesOf(TURN_MEASURES).map((fault) => ({
      fault,
      rate: replies.total ? replies[fault] / replies.total : null,
      debates: flagged.counts[fault],
    })),
    reference,
    /** Named only when it beats every other method, Holm-adjusted. */
    winner: best && beaten > 0 && beaten === contenders.length - 1 ? best.method.name : null,
    methods: entries.map(({ row }) => row),
    /** Counts of debates; `flips` counts debaters. */
    rounds: roundRows(counted, rounds),
  };
}

function roundRows(counted: readonly StoredDebate[], rounds: number) {
  const tallies = Array.from({ length: rounds }, (_, round) => ({
    round,
    counter: new Counter(ROUND_MEASURES),
    flipped: { rightToWrong: 0, wrongToRight: 0 },
  }));
  for (const debate of counted) {
    for (const { round, counter, flipped } of tallies) {
      counter.add(debate, round);
      flipped.rightToWrong += flips(debate, round, false);
      flipped.wrongToRight += flips(debate, round, true);
    }
  }
  return tallies.map(({ round, counter: { counts }, flipped }) => ({
    round,
    ...counts,
    accuracy: counts.voteRight / counted.length,
    coverage: counts.covered / counted.length,
    flips: flipped,
  }));
}

function methodRow(method: ComparedMethod, column: Column, sample: Sample, inScope: number, rounds: number) {
  const counter = new Counter(VERDICT_MEASURES);
  const stops = new Array<number>(rounds).fill(0);
  let [n, roundsUsed, tokens] = [0, 0, 0];
  for (const verdict of column) {
    if (!verdict) continue;
    n++;
    counter.add(verdict);
    stops[verdict.round] = (stops[verdict.round] ?? 0) + 1;
    roundsUsed += verdict.round + 1;
    tokens += verdict.tokens;
  }
  const { counts } = counter;
  const mean = (sum: number) => (n ? sum / n : null);
  return {
    name: method.name,
    description: describeCompared(method),
    kind: isOracle(method)
      ? ("oracle" as const)
      : moderatorsOf(method).length
        ? ("model" as const)
        : ("rule" as const),
    tunedOn: (isOracle(method) ? null : method.tunedOn) ?? null,
    n,
    excluded: inScope - n,
    /** Of those, the debates on questions that its moderator was trained on. */
    trainedOn: sample.debates.filter((debate, index) => !column[index] && sawInTraining(method, debate))
      .length,
    accuracy: mean(counts.right),
    interval: n ? sample.accuracyInterval(column, counts.right, n) : null,
    ...counts,
    misAggregatedOfCovered: counts.covered ? counts.misAggregated / counts.covered : null,
    meanRounds: mean(roundsUsed),
    meanTokens: mean(tokens),
    /** How many verdicts came at each round. */
    stops,
    versus: null as Versus | null,
    /** No other method on the same debates is as accurate for fewer tokens, or more accurate for as many. */
    frontier: false,
  };
}

export function versus(paired: Paired, pHolm: number): Versus {
  const supported = pHolm < ALPHA && paired.difference !== 0;
  return { ...paired, pHolm, finding: supported ? (paired.difference > 0 ? "better" : "worse") : null };
}

function markFrontier(rows: MethodRow[]): void {
  for (const row of rows) {
    row.frontier = !rows.some((other) => {
      const [gain, saving] = [other.right - row.right, (row.meanTokens ?? 0) - (other.meanTokens ?? 0)];
      return gain >= 0 && saving >= 0 && gain + saving > 0;
    });
  }
}
