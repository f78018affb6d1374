import { z } from "zod";
import { AgreementFilter, LabelFilter } from "../labels/labelFilter";
import { Method } from "../moderation/method";
import { RunPairFilter } from "./compareRuns";
import { exclusionOf, type StoredDebate } from "./gradedDebate";
import { DEBATE_FLAGS, namesOf, ROUND_MEASURES, VERDICT_MEASURES } from "./measures";
import { isInCell } from "./Sample";
import { calibrationStates } from "./threshold";
import type { VerdictOf } from "./VerdictCache";

/** Which debates a table is about. */
export const Scope = z.object({
  runs: z.array(z.string()).optional(),
  benchmarks: z.array(z.string()).optional(),
  /** Only the debates on which every method has a verdict. */
  common: z.boolean().optional(),
});
export type Scope = z.infer<typeof Scope>;

/** Every field narrows the list further. */
export const CaseFilter = Scope.extend({
  /** Debates on which a method, by name or spelt out, has a verdict: of this measure, given at this round. */
  verdict: z
    .object({
      method: z.union([z.string(), Method]),
      measure: z.enum(namesOf(VERDICT_MEASURES)).optional(),
      stopRound: z.number().int().optional(),
    })
    .optional(),
  /** Who was right, of two methods. `onlyOne` is `onlyA` or `onlyB`; `disagree` is for different answers, right or not. */
  pair: z
    .object({
      a: z.string(),
      b: z.string(),
      cell: z.enum(["both", "onlyA", "onlyB", "onlyOne", "neither", "disagree"]),
    })
    .optional(),
  runPair: RunPairFilter.optional(),
  round: z.object({ round: z.number().int(), measure: z.enum(namesOf(ROUND_MEASURES)) }).optional(),
  calibration: z.object({ moderator: z.string(), bin: z.number().int() }).optional(),
  flags: z.array(z.enum(namesOf(DEBATE_FLAGS))).optional(),
  /** Debates that enter the figures, or those that are left out for this reason. */
  standing: z.enum(["counted", "recording", "noGold", "branch", "illustration"]).optional(),
  label: LabelFilter.optional(),
  agreement: AgreementFilter.optional(),
  /** The debates of a labelling queue, in its order. */
  queue: z.string().optional(),
  /** Words that the question or the replies must hold; quotes keep a phrase together. */
  search: z.string().optional(),
});
export type CaseFilter = z.infer<typeof CaseFilter>;

/** The one method whose verdicts a filter is about, if there is one. */
export const judgedIn = ({ verdict }: CaseFilter) =>
  typeof verdict?.method === "string" ? verdict.method : undefined;

/** Applies all but the scope, the search and the labels, which need the study. */
export function filterCases<Debate extends StoredDebate>(
  debates: readonly Debate[],
  { verdict, pair, round, calibration, flags = [], standing }: CaseFilter,
  verdictsOf: (method: string | Method) => VerdictOf,
): Debate[] {
  const tests: ((debate: StoredDebate) => boolean)[] = flags.map((flag) => DEBATE_FLAGS[flag]);
  if (standing) tests.push((debate) => (exclusionOf(debate) ?? "counted") === standing);
  if (round || calibration) tests.push((debate) => !exclusionOf(debate));
  if (round) tests.push((debate) => ROUND_MEASURES[round.measure](debate, round.round));
  if (calibration) {
    tests.push((debate) =>
      calibrationStates(debate, calibration.moderator).some(({ bin }) => bin === calibration.bin),
    );
  }
  if (verdict) {
    const { measure, stopRound } = verdict;
    const verdictOf = verdictsOf(verdict.method);
    tests.push((debate) => {
      const given = verdictOf(debate);
      return (
        !!given &&
        (!measure || VERDICT_MEASURES[measure](given)) &&
        given.round === (stopRound ?? given.round)
      );
    });
  }
  if (pair) {
    const [first, second] = [verdictsOf(pair.a), verdictsOf(pair.b)];
    tests.push((debate) => {
      const [a, b] = [first(debate), second(debate)];
      if (!a || !b) return false;
      return pair.cell === "disagree" ? a.answer !== b.answer : isInCell(a, b, pair.cell);
    });
  }
  return debates.filter((debate) => tests.every((test) => test(debate)));
}
