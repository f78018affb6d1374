import { namesOf, VERDICT_MEASURES } from "../../analysis/measures";
import { UserError } from "../../debate/UserError";
import { csv } from "../../formats/output/csv";
import { LATEX_HEAD, latexTable } from "../../formats/output/latexTable";
import { markdownTable } from "../../formats/output/markdownTable";
import type { TextTable } from "../../formats/output/textTable";
import { compare } from "../handlers/compare";
import { type Exporter, narrows, type Source, TableName, tallied, type Writer } from "./exporter";
import { type Report, resultTable, ruledRows } from "./resultTables";

async function reportOn(source: Source): Promise<Report> {
  const { engine, filter, reference } = source;
  const { runs, benchmarks, common } = filter;
  // Figures over debates that were picked by their outcome would mislead.
  if (narrows(source, ["runs", "benchmarks", "common"]))
    throw new UserError("A table covers whole runs and benchmarks, and takes no other filter.");
  const report = await compare["compare.report"].run(engine, {
    scope: { runs, benchmarks, common },
    reference,
  });
  if (report.counted > 0) return report;
  throw new UserError("There is nothing to put in a table: no debate here has ended with a gold answer.");
}

const laidOut = (write: (table: TextTable) => string, head: string[] = []): Writer =>
  async function* (source, tally) {
    const report = await reportOn(source);
    const names = [...tallied(new Set(source.tables ?? TableName.options), tally)];
    yield `${[...head, ...names.map((name) => write(resultTable(name, report)))].join("\n\n")}\n`;
  };

/** Every figure, unrounded: a row for each method in each run × benchmark, then in all of them if they are several. */
function figureRows(report: Report) {
  const groups = report.groups
    .filter(({ counted }) => counted > 0)
    .map((group) => ({ ...group, pooled: false }));
  const all = { ...report, runName: null, benchmark: null, pooled: true };
  return [...groups, ...(groups.length > 1 ? [all] : [])].flatMap((group) =>
    ruledRows(group).map(({ name, interval, versus, ...row }) => ({
      ...{ ...row, run: group.runName, benchmark: group.benchmark, pooled: group.pooled, method: name },
      ...{ accuracyLow: interval?.low, accuracyHigh: interval?.high, reference: group.reference },
      ...{ difference: versus?.difference, p: versus?.p, pHolm: versus?.pHolm, finding: versus?.finding },
      ...{ differenceLow: versus?.interval.low, differenceHigh: versus?.interval.high },
      ...{ departures: group.departures.join("; ") || "none", notes: group.notes.join(" ") },
    })),
  );
}

const COLUMNS = [
  "run",
  "benchmark",
  "pooled",
  "method",
  "n",
  "excluded",
  "accuracy",
  "accuracyLow",
  "accuracyHigh",
  "reference",
  "difference",
  "differenceLow",
  "differenceHigh",
  "p",
  "pHolm",
  "finding",
  ...namesOf(VERDICT_MEASURES),
  "misAggregatedOfCovered",
  "meanRounds",
  "meanTokens",
  "tunedOn",
  "departures",
  "notes",
] as const;

export const table: Exporter = {
  noun: "table",
  about:
    "The figures of Compare, with their notes and the departures from the paper. CSV holds them all, unrounded.",
  writers: {
    tex: laidOut(latexTable, [LATEX_HEAD]),
    md: laidOut(markdownTable),
    async *csv(source, tally) {
      if (source.tables) throw new UserError("A CSV holds every figure, so there are no tables to choose.");
      tally();
      yield* csv(COLUMNS, figureRows(await reportOn(source)));
    },
  },
};
