import type { Output } from "../../../main/api/contract";
import { formatNumber, formatPercent } from "../../components/format";
import { countIn, type PairCell } from "../behind";
import { CasesLink } from "../CasesLink";
import { formatDifference, formatDifferenceInterval, formatP } from "../wording";

export type Comparison = Output<"compare.runs">;

const HEADS = [
  "Pairs",
  "A",
  "B",
  "A − B",
  "95% interval",
  "Both",
  "Only A",
  "Only B",
  "Neither",
  "p",
  "p (Holm)",
  "Tokens A",
  "Tokens B",
];
const ABOUT = {
  both: "right in both runs",
  onlyA: "right only in run A",
  onlyB: "right only in run B",
  onlyOne: "right in only one run",
  neither: "right in neither run",
};

export function MethodPairs({
  comparison: { a, b, methods },
  benchmarks,
}: {
  comparison: Comparison;
  benchmarks?: string[];
}) {
  return (
    <div className="compare-scroll run-pairs">
      <table className="table figures" aria-label="Methods in the two runs">
        <thead>
          <tr>
            <th>Method</th>
            {HEADS.map((head) => (
              <th key={head} className="numeric">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {methods.map((row) => {
            const pairsIn = (cell?: PairCell) => (cell ? countIn(row, cell) : row.n);
            // A cell opens both debates of each of its pairs.
            const figure = (cell?: PairCell, text = formatNumber(pairsIn(cell))) => (
              <td className="numeric">
                <CasesLink
                  filter={{ benchmarks, runPair: { a: a.id, b: b.id, method: row.name, cell } }}
                  count={2 * pairsIn(cell)}
                  about={`${row.name}, ${cell ? ABOUT[cell] : "all pairs"}`}
                >
                  {text}
                </CasesLink>
              </td>
            );
            return (
              <tr key={row.name} className={row.finding ? "strong" : undefined}>
                <th scope="row">{row.name}</th>
                {figure()}
                {figure(undefined, formatPercent(row.a.accuracy))}
                {figure(undefined, formatPercent(row.b.accuracy))}
                {figure("onlyOne", formatDifference(row.difference))}
                {figure("onlyOne", formatDifferenceInterval(row.interval))}
                {figure("both")}
                {figure("onlyA")}
                {figure("onlyB")}
                {figure("neither")}
                {figure("onlyOne", formatP(row.p))}
                {figure("onlyOne", formatP(row.pHolm))}
                {figure(undefined, formatNumber(row.a.meanTokens))}
                {figure(undefined, formatNumber(row.b.meanTokens))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
