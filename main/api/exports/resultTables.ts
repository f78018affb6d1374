import {
  formatCount,
  formatDifference,
  formatDifferenceInterval,
  formatInterval,
  formatNumber,
  formatP,
  formatPercent,
  NONE,
} from "../../analysis/figureText";
import type { VerdictMeasure } from "../../analysis/measures";
import type { MethodRow, Versus } from "../../analysis/table";
import type { TextTable } from "../../formats/output/textTable";
import type { Output } from "../contract";
import type { TableName } from "./exporter";

export type Report = Output<"compare.report">;
type Figures = Omit<Report, "groups">;

/** By the column's title. */
type Cells = Record<string, (row: MethodRow) => string>;
type Layout = Pick<TextTable, "title" | "hint"> & { groups: { title: string; of: Figures; cells: Cells }[] };

export const ruledRows = ({ methods }: Figures) => methods.filter(({ n }) => n > 0);

const counted = (measure: VerdictMeasure | "n") => (row: MethodRow) => formatNumber(row[measure]);
const paired = (text: (versus: Versus) => string) => (row: MethodRow) => (row.versus ? text(row.versus) : "");
const interval = (row: MethodRow) => (row.interval ? formatInterval(row.interval) : "");
const tokens = (row: MethodRow) => formatNumber(row.meanTokens);
const arrow = ({ versus }: Pick<MethodRow, "versus">) =>
  versus?.finding ? { better: "↑ ", worse: "↓ " }[versus.finding] : "";
const arrows = ({ reference }: Report) =>
  `An arrow marks a difference from ${reference} that the exact McNemar test supports (Holm-corrected, at 5%).`;

const runsOf = ({ groups }: Report) => [
  ...new Set(groups.flatMap((group) => (group.counted ? group.runName : []))),
];

/** A group of columns for each run × benchmark, then one for all of them. Several runs are named by number. */
function byBenchmark(report: Report, cells: Cells): Layout["groups"] {
  const runs = runsOf(report);
  const groups = report.groups.flatMap((of) => {
    const run = runs.length > 1 ? `, run ${runs.indexOf(of.runName) + 1}` : "";
    return of.counted ? { title: `${of.benchmark}${run}`, of } : [];
  });
  return [...groups, ...(groups.length === 1 ? [] : [{ title: "All together", of: report }])].map(
    ({ title, of }) => ({ title: `${title} (${formatNumber(of.counted)})`, of, cells }),
  );
}

const pooled = (of: Report, groups: Record<string, Cells>) =>
  Object.entries(groups).map(([title, cells]) => ({ title, of, cells }));

/** The tables of the Compare screen, with its words. */
const LAYOUTS: Record<TableName, (report: Report) => Layout> = {
  results: (report) => ({
    title: "Results",
    hint: `${arrows(report)} Differences are in points, on the debates that both ruled on.`,
    groups: pooled(report, {
      Accuracy: { n: counted("n"), Right: (row) => formatPercent(row.accuracy), "95% interval": interval },
      [`Against ${report.reference}`]: {
        Difference: paired((versus) => arrow({ versus }) + formatDifference(versus.difference)),
        "95% interval": paired(({ interval }) => formatDifferenceInterval(interval)),
        "p (Holm)": paired(({ pHolm }) => formatP(pHolm)),
      },
      Outcomes: {
        ...{ Correct: counted("correct"), Rescued: counted("rescued") },
        ...{ "Mis-agg.": counted("misAggregated"), Missed: counted("missed") },
      },
      "Cost a question": { Rounds: (row) => formatNumber(row.meanRounds, 2), Tokens: tokens },
    }),
  }),
  failures: (report) => ({
    title: "Where answers are lost",
    hint: "Counts of debates. Stopping early lowers mis-aggregation by construction, so read it beside coverage at the horizon.",
    groups: pooled(report, {
      Coverage: {
        ...{ "At the stop": counted("covered"), "At the horizon": counted("coveredAtHorizon") },
        "Mis-agg. ÷ covered": (row) => formatPercent(row.misAggregatedOfCovered),
      },
      Stopping: {
        ...{ "Too early": counted("tooEarly"), "Over-deliberated": counted("overDeliberated") },
        "Cut short": counted("cutShort"),
      },
      Answering: {
        ...{ Ties: counted("ties"), Unanswered: counted("unanswered") },
        ...{ Malformed: counted("malformed"), "Failed call": counted("troubled") },
      },
    }),
  }),
  accuracy: (report) => ({
    title: "Accuracy by benchmark",
    hint: `The number of debates is in brackets. ${arrows(report)}`,
    groups: byBenchmark(report, {
      Right: (row) => arrow(row) + formatPercent(row.accuracy),
      "95% interval": interval,
    }),
  }),
  coverage: (report) => ({
    title: "Covered and mis-aggregated",
    hint: "Debates where gold was proposed by the stop, then those of them that were still lost. The number of debates is in brackets.",
    groups: byBenchmark(report, { Covered: counted("covered"), "Mis-agg.": counted("misAggregated") }),
  }),
  tokens: (report) => ({
    title: "Tokens a question",
    hint: "Input and output up to the method's stop, its own calls included. The number of debates is in brackets.",
    groups: byBenchmark(report, {}).map((group) => ({
      ...group,
      title: "",
      cells: { [group.title]: tokens },
    })),
  }),
};

function nameOf(row: MethodRow, { counted }: Report): string {
  const badges = [
    row.kind === "oracle" && "bound",
    row.tunedOn === "shown" && "tuned here",
    row.n < counted && "subset",
  ].filter(Boolean);
  return badges.length ? `${row.name} (${badges.join(", ")})` : row.name;
}

/** Each table carries them all, since each may be copied alone. */
function notesOn(report: Report): string[] {
  const runs = runsOf(report);
  const from = runs.length > 1 ? runs.map((name, at) => `run ${at + 1}: ${name}`).join("; ") : runs[0];
  const { total, unparsed, truncated, overflow, failed } = report.replies;
  return [
    `${formatCount(report.counted, "debate")} from ${from}.`,
    `Of ${formatNumber(total)} replies, ${formatNumber(unparsed)} gave no readable answer, ${formatNumber(truncated)} were ` +
      `truncated and ${formatNumber(overflow + failed)} failed or did not fit the context.`,
    ...report.notes,
    `Departures from the Meta-Moderator paper: ${report.departures.join("; ") || "none"}.`,
  ];
}

export function resultTable(id: TableName, report: Report): TextTable {
  const { title, hint, groups } = LAYOUTS[id](report);
  return {
    ...{ id, title, hint },
    groups: groups.map(({ title, cells }) => ({ title, columns: Object.keys(cells) })),
    rows: ruledRows(report).map((row) => ({
      name: nameOf(row, report),
      apart: row.kind === "oracle",
      cells: groups.flatMap(({ of, cells }) => {
        const own = ruledRows(of).find(({ name }) => name === row.name);
        return Object.values(cells).map((cell) => (own ? cell(own) : NONE));
      }),
    })),
    notes: notesOn(report),
  };
}
