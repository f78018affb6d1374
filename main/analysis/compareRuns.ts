import { z } from "zod";
import { exclusionOf, type StoredDebate } from "./gradedDebate";
import { type Column, isInCell, Sample } from "./Sample";
import { holm } from "./statistics";
import { versus } from "./table";
import type { VerdictOf } from "./VerdictCache";

/** The pairs on which one method was right in both runs, in one or in neither; without a cell, all that it ruled on. */
export const RunPairFilter = z.object({
  a: z.string(),
  b: z.string(),
  method: z.string(),
  cell: z.enum(["both", "onlyA", "onlyB", "onlyOne", "neither"]).optional(),
});

/** Debates that enter the figures, one of each run. Where a run repeats a question, its nth debate meets the other's nth. */
export function pairByQuestion<Debate extends StoredDebate>(
  debates: readonly Debate[],
  a: string,
  b: string,
) {
  const countedIn = (run: string) => debates.filter((debate) => debate.runId === run && !exclusionOf(debate));
  const [first, second] = [countedIn(a), countedIn(b)];
  const waiting = new Map<string, Debate[]>();
  for (const debate of second)
    waiting.set(debate.questionId, [...(waiting.get(debate.questionId) ?? []), debate]);
  const pairs = first.flatMap((debate): [Debate, Debate][] => {
    const partner = waiting.get(debate.questionId)?.shift();
    return partner ? [[debate, partner]] : [];
  });
  return { pairs, unpaired: { a: first.length - pairs.length, b: second.length - pairs.length } };
}

/** Each pair's two debates stand together. */
export function debatesInCell<Debate extends StoredDebate>(
  pairs: readonly [Debate, Debate][],
  verdictOf: VerdictOf,
  cell: z.infer<typeof RunPairFilter>["cell"],
): Debate[] {
  return pairs.flatMap((pair) => {
    const [a, b] = pair.map(verdictOf);
    if (!a || !b) return [];
    return !cell || isInCell(a, b, cell) ? pair : [];
  });
}

/** Each method in run A against itself in run B, on the pairs where it has both verdicts. */
export function compareRuns(
  pairs: readonly [StoredDebate, StoredDebate][],
  methods: readonly { name: string; verdictOf: VerdictOf }[],
) {
  const sample = new Sample(pairs.map(([a]) => a));
  const rows = methods.flatMap(({ name, verdictOf }) => {
    const [a, b] = [pairs.map(([a]) => verdictOf(a)), pairs.map(([, b]) => verdictOf(b))];
    const paired = sample.compare(a, b);
    return paired ? [{ name, a: sideOf(a, b), b: sideOf(b, a), paired }] : [];
  });
  const adjusted = holm(rows.map(({ paired }) => paired.p));
  return rows.map(({ paired, ...row }, index) => ({ ...row, ...versus(paired, adjusted[index] ?? 1) }));
}

function sideOf(own: Column, other: Column) {
  const verdicts = own.flatMap((verdict, index) => (verdict && other[index] ? [verdict] : []));
  return {
    accuracy: verdicts.filter(({ right }) => right).length / verdicts.length,
    meanTokens: verdicts.reduce((sum, { tokens }) => sum + tokens, 0) / verdicts.length,
  };
}
