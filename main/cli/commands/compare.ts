import type { Command } from "commander";
import {
  formatCount,
  formatDifference,
  formatDifferenceInterval,
  formatNumber,
  formatP,
  formatPercent,
} from "../../analysis/figureText";
import type { Output } from "../../api/contract";
import { UserError } from "../../debate/UserError";
import { columns } from "../columns";
import { repeated } from "../options";
import { json, plain } from "../plain";
import { withEngine } from "../withEngine";

export function compareCommand(program: Command): void {
  program
    .command("compare")
    .description("compare two runs on the questions that both debated, paired by question")
    .argument("<study>")
    .argument("<a>", "a run's name or id, or the start of either")
    .argument("<b>")
    .option("--benchmark <name>", "only this benchmark; may be repeated", repeated)
    .option("--json", "print every figure as JSON")
    .action((path: string, a: string, b: string, options: { benchmark?: string[]; json?: boolean }) =>
      withEngine({ path }, async (client) => {
        const figures = await client.call("compare.runs", { a, b, benchmarks: options.benchmark });
        if (figures.pairs === 0) {
          const among = options.benchmark ? ` of ${options.benchmark.join(" or ")}` : "";
          throw new UserError(
            `These runs have finished no question${among} in common that has a gold answer.`,
          );
        }
        console.log(options.json ? json(figures, 2) : comparisonText(figures));
      }),
    );
}

function comparisonText(comparison: Output<"compare.runs">): string {
  const { a, b, pairs, censored, tokensEstimated, differences, methods } = comparison;
  const header = [
    "method",
    "n",
    "A",
    "B",
    "A − B",
    "95% interval",
    "only A",
    "only B",
    "p",
    "p (Holm)",
    "tokens A",
    "tokens B",
  ];
  const rows = methods.map((row) => [
    row.name,
    formatNumber(row.n),
    formatPercent(row.a.accuracy),
    formatPercent(row.b.accuracy),
    formatDifference(row.difference),
    formatDifferenceInterval(row.interval),
    formatNumber(row.onlyA),
    formatNumber(row.onlyB),
    formatP(row.p),
    formatP(row.pHolm),
    formatNumber(row.a.meanTokens),
    formatNumber(row.b.meanTokens),
  ]);
  const lines = [
    `A: ${a.name}`,
    `B: ${b.name}`,
    ...(differences ?? []).map((it) => `${it.setting}: ${it.a} in A, ${it.b} in B`),
    `${formatCount(pairs, "pair")} of debates; ${formatNumber(a.unpaired)} of A and ${formatNumber(b.unpaired)} of B have no partner.`,
    ...(censored ? [`In ${formatCount(censored, "pair")} a debate was stopped before its horizon.`] : []),
    ...(tokensEstimated ? ["Token counts are estimates where the imported files gave none."] : []),
    "",
    columns([header, ...rows]),
  ];
  return plain(lines.join("\n"));
}
