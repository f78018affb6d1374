import type { MethodRow, Scope, VerdictMeasure, Versus } from "../../main/api/contract";
import type { OutcomeName } from "../components/OutcomeMark";
import type { Behind } from "./CasesLink";

const MEASURE_WORDS: Record<VerdictMeasure, string> = {
  right: "right",
  wrong: "wrong",
  correct: "correct",
  rescued: "rescued",
  misAggregated: "mis-aggregated",
  missed: "missed",
  covered: "covered at its stop",
  coveredAtHorizon: "covered at the horizon",
  tooEarly: "stopped too early",
  overDeliberated: "over-deliberated",
  ties: "tied",
  unanswered: "unanswered",
  cutShort: "cut short",
  malformed: "malformed",
  troubled: "with a call that was cut or failed",
};

export const MEASURE_OF_OUTCOME = {
  correct: "correct",
  rescued: "rescued",
  "mis-aggregated": "misAggregated",
  missed: "missed",
} as const satisfies Record<OutcomeName, VerdictMeasure>;

/** The debates on which a method's verdict has this measure; with none, all that it ruled on. */
export function behindRow(scope: Scope, row: MethodRow, measure?: VerdictMeasure): Behind {
  return {
    filter: { ...scope, verdict: { method: row.name, measure } },
    count: measure ? row[measure] : row.n,
    about: `${row.name}, ${measure ? MEASURE_WORDS[measure] : "all verdicts"}`,
  };
}

export type PairCell = "both" | "onlyA" | "onlyB" | "onlyOne" | "neither";

/** A paired difference rests on `onlyOne`: the debates that just one of the two got right. */
export const countIn = (counts: Record<Exclude<PairCell, "onlyOne">, number>, cell: PairCell) =>
  cell === "onlyOne" ? counts.onlyA + counts.onlyB : counts[cell];

export function behindPair(scope: Scope, a: string, b: string, versus: Versus, cell: PairCell): Behind {
  const about = {
    both: `${a} and ${b} both right`,
    onlyA: `${a} right, ${b} wrong`,
    onlyB: `${b} right, ${a} wrong`,
    onlyOne: `Only one of ${a} and ${b} right`,
    neither: `${a} and ${b} both wrong`,
  }[cell];

  return { filter: { ...scope, pair: { a, b, cell } }, count: countIn(versus, cell), about };
}
