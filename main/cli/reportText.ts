import {
  formatCount,
  formatDifference,
  formatInterval,
  formatNumber,
  formatP,
  formatPercent,
} from "../analysis/figureText";
import type { MethodRow, Output } from "../api/contract";
import { columns } from "./columns";
import { plain } from "./plain";

type Report = Output<"compare.report">;

export function reportText(report: Report): string {
  if (report.groups.length === 0)
    return "There are no debates to report on. Record some with `moot run`, or import some.";
  const tables = report.groups.map((group) => tableText(`${group.runName} · ${group.benchmark}`, group));
  if (tables.length > 1) tables.push(tableText("All together", report));
  return tables.join("\n\n");
}

function tableText(title: string, table: Omit<Report, "groups">): string {
  const { total, unparsed, truncated, overflow, failed } = table.replies;
  const replies =
    `an answer in ${formatPercent(1 - unparsed / total)}; ` +
    `${truncated} truncated, ${overflow} too long for the context, ${failed} failed`;
  const rows = table.methods.filter(({ n }) => n > 0).map(rowCells);
  const header = [
    "method",
    "n",
    "accuracy",
    "95% interval",
    "covered",
    "mis-agg.",
    "rescued",
    "too early",
    "ties",
  ];
  const lines = [
    title,
    `${formatCount(table.debates, "debate")}, ${formatCount(table.turns, "turn")}${total > 0 ? `: ${replies}` : ""}`,
    ...(rows.length
      ? [
          "",
          columns([[...header, "rounds", "tokens", `vs ${table.reference}`, "p (Holm)"], ...rows]),
          "",
          table.winner ? `${table.winner} beats every other method.` : "No method beats all the others.",
        ]
      : []),
    ...table.notes,
    `Departures from the paper: ${table.departures.join("; ") || "none"}.`,
  ];
  return plain(lines.join("\n"));
}

function rowCells(row: MethodRow): string[] {
  const { versus, interval } = row;
  return [
    row.name,
    formatNumber(row.n),
    formatPercent(row.accuracy),
    interval ? formatInterval(interval) : "",
    ...[row.covered, row.misAggregated, row.rescued, row.tooEarly, row.ties].map((count) =>
      formatNumber(count),
    ),
    formatNumber(row.meanRounds, 2),
    formatNumber(row.meanTokens),
    versus ? formatDifference(versus.difference) : "",
    versus ? formatP(versus.pHolm) : "",
  ];
}
