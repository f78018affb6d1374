import { type Command, Option } from "commander";
import type { Input } from "../../api/contract";
import { addScopeOptions, number, type ScopeOptions, scopeOf } from "../options";
import { plain } from "../plain";
import { withEngine } from "../withEngine";
import { trainLoraCommand } from "./trainLora";
import { trainResultsCommands } from "./trainResults";

type PolicyOptions = ScopeOptions & Input<"training.policy">["settings"] & { out: string; name?: string };

export function trainCommand(program: Command): void {
  const train = program.command("train").description("train a moderator on a study's debates");
  policyCommand(train);
  trainLoraCommand(train);
  trainResultsCommands(train);
}

function policyCommand(train: Command): void {
  const policy = train
    .command("policy")
    .description("train Moot's small policy by GRPO, in seconds and with no language model")
    .argument("<study>")
    .requiredOption("--out <file>", "where to write it, as JSON; `moot replay --policy` reads it")
    .option("--name <name>", "also add it to this study's methods, under this name")
    .option("--seed <n>", "the same seed gives the same file (default: 0)", number)
    .option("--steps <n>", "(default: 1000)", number)
    .addOption(new Option("--reward <reward>", "(default: outcome)").choices(["outcome", "paper"]))
    .option("--token-price <price>", "outcome: right answers for 1,000 tokens (default: 0.002)", number)
    .option("--hold-out <share>", "the share of questions kept out of training (default: 0.2)", number);
  addScopeOptions(policy)
    .optionsGroup("GRPO:")
    .option("--group-size <n>", "samples in a group (default: 8)", number)
    .option("--batch-size <n>", "groups in a step (default: 64)", number)
    .option("--updates <n>", "updates on each batch (default: 2)", number)
    .option("--clip <epsilon>", "(default: 0.2)", number)
    .option("--kl <beta>", "the weight of the divergence from the untrained policy (default: 0)", number)
    .option("--learning-rate <rate>", "(default: 0.02)", number)
    .option("--decay <strength>", "the pull towards the untrained policy (default: 50)", number)
    .action((path: string, options: PolicyOptions) =>
      withEngine({ path }, async (client) => {
        const { out, name } = options;
        const input = { settings: options, scope: scopeOf(options), name, add: name !== undefined };
        const done = await client.finish(
          client.call("training.policy", { ...input, file: client.file(out, "write") }),
        );
        console.log(`${done} ${plain(`Wrote ${out}.`)}`);
      }),
    );
}
