import { type Command, Option } from "commander";
import {
  formatDifference,
  formatDifferenceInterval,
  formatNumber,
  formatP,
  formatPercent,
} from "../../analysis/figureText";
import type { HardwareInput, Output } from "../../api/contract";
import { count } from "../../api/wording";
import { UserError } from "../../debate/UserError";
import { readSource, textOf } from "../../formats/readSource";
import { columns } from "../columns";
import { addHardwareOptions, hardwareOf, number, repeated } from "../options";
import { json, plain } from "../plain";
import { withEngine } from "../withEngine";

interface BranchOptions extends HardwareInput {
  round: number;
  debater: number;
  reply?: string;
  replyFile?: string;
  author?: string;
  redraw?: boolean;
  temperature?: number;
  model?: string;
  maxRound?: number;
  maxTokens?: number;
  json?: boolean;
}

export function experimentCommands(program: Command): void {
  program
    .command("compare")
    .description("compare two runs on the questions that both debated, paired by question")
    .argument("<study>")
    .argument("<a>", "a run's name, or the start of its id")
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

  const branch = program
    .command("branch")
    .description("change one reply of a debate, let it go on, and replay every method on the branch")
    .argument("<study>")
    .argument("<debate>", "its id, as `moot export --what verdicts` gives it")
    .requiredOption("--round <t>", "counted from 0", number)
    .requiredOption("--debater <n>", "counted from 1, as in prompts", number)
    .addOption(
      new Option("--reply <text>", "your own reply, in place of the debater's").conflicts("replyFile"),
    )
    .option("--reply-file <file>", "the same, from a file")
    .option("--author <name>", "who wrote it (default: your user name)")
    .addOption(
      new Option("--redraw", "draw the reply again, with another seed").conflicts([
        "reply",
        "replyFile",
        "author",
      ]),
    )
    .addOption(
      new Option("--temperature <x>", "of that draw (default: the run's, or 0.7 for 0)")
        .argParser(number)
        .conflicts(["reply", "replyFile"]),
    )
    .option("--model <model>", "takes every seat from here on; an imported debate needs one")
    .option("--max-round <t>", "(default: the debate's)", number)
    .option("--max-tokens <k>", "(default: the run's)", number)
    .option("--json", "print the original and the branch as JSON");
  addHardwareOptions(branch).action((path: string, debate: string, options: BranchOptions) =>
    withEngine({ path }, async (client) => {
      const { round, debater, replyFile, temperature, maxRound, maxTokens } = options;
      const text = replyFile === undefined ? options.reply : textOf(await readSource(replyFile));
      if (text === undefined && !options.redraw)
        throw new UserError("Give --reply, --reply-file or --redraw.");
      if (debater < 1) throw new UserError("Debaters are counted from 1.");
      const author = options.author ?? (await client.call("study.overview", {})).user;
      const started = await client.call("branch.start", {
        ...{ debate, round, debater: debater - 1, maxRound, maxTokens, hardware: hardwareOf(options) },
        change: text === undefined ? { kind: "redraw", temperature } : { kind: "edit", text, author },
        model: options.model && (await client.model(options.model)),
      });
      console.error(await client.finish(Promise.resolve(started)));
      const { subject } = await client.call("jobs.wait", started);
      const original = await client.call("debate.get", { debate });
      const branch = await client.call("debate.get", { debate: subject ?? "" });
      console.log(options.json ? json({ original, branch }, 2) : branchText(original, branch));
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
    ...[
      row.name,
      formatNumber(row.n),
      formatPercent(row.a.accuracy),
      formatPercent(row.b.accuracy),
      formatDifference(row.difference),
    ],
    formatDifferenceInterval(row.interval),
    ...[formatNumber(row.onlyA), formatNumber(row.onlyB), formatP(row.p), formatP(row.pHolm)],
    ...[formatNumber(row.a.meanTokens), formatNumber(row.b.meanTokens)],
  ]);
  const lines = [
    `A: ${a.name}`,
    `B: ${b.name}`,
    ...(differences ?? []).map((it) => `${it.setting}: ${it.a} in A, ${it.b} in B`),
    `${count(pairs, "pair")} of debates; ${formatNumber(a.unpaired)} of A and ${formatNumber(b.unpaired)} of B have no partner.`,
    ...(censored ? [`In ${count(censored, "pair")} a debate was stopped before its horizon.`] : []),
    ...(tokensEstimated ? ["Token counts are estimates where the imported files gave none."] : []),
    "",
    columns([header, ...rows]),
  ];
  return plain(lines.join("\n"));
}

type Debate = Output<"debate.get">;

function branchText(original: Debate, branch: Debate): string {
  const both = (cell: (debate: Debate) => string) => [original, branch].map(cell);
  const rounds = Array.from(
    { length: Math.max(original.rounds.length, branch.rounds.length) },
    (_, round) => [
      `round ${round}`,
      ...both(({ turns }) =>
        turns
          .filter((turn) => turn.round === round)
          .map(
            ({ answer, call }) =>
              `${answer ?? "–"}${call.writtenBy ? ` (written by ${call.writtenBy})` : ""}`,
          )
          .join(" | "),
      ),
    ],
  );
  const methods = branch.lanes.map(({ name }) => [
    name,
    ...both(({ lanes }) => {
      const { ruling, verdict } = lanes.find((lane) => lane.name === name) ?? {};
      if (!ruling) return "not replayed";
      return `${ruling.answer ?? "no answer"} at round ${ruling.round}${verdict ? `, ${verdict.outcome}` : ""}`;
    }),
  ]);
  return columns([["", "original", "branch"], ["id", ...both(({ id }) => id)], ...rounds, [], ...methods]);
}
