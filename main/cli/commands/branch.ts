import { type Command, Option } from "commander";
import { NONE } from "../../analysis/figureText";
import type { HardwareInput, Output } from "../../api/contract";
import { UserError } from "../../debate/UserError";
import { readSource, textOf } from "../../formats/readSource";
import { columns } from "../columns";
import { addHardwareOptions, hardwareOf, number } from "../options";
import { json } from "../plain";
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

export function branchCommand(program: Command): void {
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
      const started = client.call("branch.start", {
        ...{ debate, round, debater: debater - 1, maxRound, maxTokens, hardware: hardwareOf(options) },
        change: text === undefined ? { kind: "redraw", temperature } : { kind: "edit", text, author },
        model: options.model && (await client.model(options.model)),
      });
      console.error(await client.finish(started));
      const { subject } = await client.call("jobs.wait", await started);
      const original = await client.call("debate.get", { debate });
      const branch = await client.call("debate.get", { debate: subject ?? "" });
      console.log(options.json ? json({ original, branch }, 2) : branchText(original, branch));
    }),
  );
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
              `${answer ?? NONE}${call.writtenBy ? ` (written by ${call.writtenBy})` : ""}`,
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
