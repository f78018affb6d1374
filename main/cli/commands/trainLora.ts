import { statSync } from "node:fs";
import { type Command, Option } from "commander";
import type { HardwareInput, Input } from "../../api/contract";
import {
  addHardwareOptions,
  addScopeOptions,
  hardwareOf,
  number,
  type ScopeOptions,
  scopeOf,
} from "../options";
import { plain } from "../plain";
import { readPrompts } from "../readPrompts";
import { withEngine } from "../withEngine";

type Order = Input<"lora.train">;
type LoraOptions = ScopeOptions &
  HardwareInput &
  Order["settings"] &
  Pick<Order["base"], "model" | "convert"> & {
    base: string;
    out: string;
    warmOut?: string;
    name?: string;
    prompts?: string;
    replay: boolean;
  };

export function trainLoraCommand(train: Command): void {
  const lora = train
    .command("lora")
    .description("train the paper's moderator: GRPO on a LoRA of a language model. Run it again to resume")
    .argument("<study>")
    .requiredOption("--base <id>", "the model to tune: a Hugging Face id, or a checkpoint's folder")
    .requiredOption("--out <file>", "where to write the adapter, as GGUF with its card")
    .addOption(
      new Option("--task <task>", "naive trains naive-grpo (default: moderator)").choices([
        "moderator",
        "naive",
      ]),
    )
    .option("--name <name>", "its name among the study's methods (default: trained)")
    .option("--no-replay", "leave the study as it is, rather than replay it on the held-out debates")
    .option("--model <model>", "the base as a GGUF (default: the catalogue's, or else a conversion)")
    .addOption(
      new Option("--convert <type>", "convert the base to a GGUF of this type")
        .choices(["q8_0", "f16"])
        .conflicts("model"),
    )
    .option("--prompts <file>", "a JSON file of prompt templates")
    .option("--seed <n>", "(default: 0)", number)
    .option("--steps <n>", "GRPO steps (default: 3000)", number)
    .option("--hold-out <share>", "the share of questions kept out of training (default: 0.2)", number);
  addScopeOptions(lora)
    .optionsGroup("Warm start:")
    .option("--warm-steps <n>", "supervised steps on the snapshots' labels, before GRPO (default: 0)", number)
    .option("--warm-learning-rate <rate>", "(default: 0.0002)", number)
    .option("--warm-out <file>", "also write the adapter as it was after the warm start")
    .optionsGroup("GRPO:")
    .option("--group-size <n>", "samples in a group (default: 8)", number)
    .option("--batch-size <n>", "prompts in a step, on each GPU (default: 4)", number)
    .option("--updates <n>", "steps on each batch (default: 1)", number)
    .option("--clip <epsilon>", "(default: 0.2)", number)
    .option("--kl <beta>", "the weight of the divergence from where GRPO began (default: 0)", number)
    .addOption(new Option("--loss <loss>", "(default: grpo)").choices(["grpo", "dr_grpo", "dapo"]))
    .option("--learning-rate <rate>", "(default: 0.00001)", number)
    .option("--temperature <x>", "of the samples (default: 1)", number)
    .option("--max-tokens <n>", "in a sample (default: 64)", number)
    .option("--rank <n>", "of the LoRA (default: 16)", number)
    .option("--layers <n>", "tune only the last n layers, which is quicker (default: all)", number)
    .option("--save-every <seconds>", "between checkpoints (default: 60)", number)
    .option("--validate-every <steps>", "(default: 250)", number)
    .option("--validation-size <debates>", "(default: 64)", number);
  addHardwareOptions(lora).action((path: string, options: LoraOptions) =>
    withEngine({ path }, async (client) => {
      const { base, out, warmOut, model, convert } = options;
      const isFolder = statSync(base, { throwIfNoEntry: false })?.isDirectory();
      const started = client.call("lora.train", {
        base: {
          ...(isFolder ? { folder: client.file(base) } : { repo: base }),
          ...{ model: model && (await client.model(model)), convert },
        },
        prompts: (await readPrompts(client, options.prompts)).moderator,
        ...{ settings: options, scope: scopeOf(options), hardware: hardwareOf(options) },
        ...{ file: client.file(out, "write"), warmFile: warmOut && client.file(warmOut, "write") },
        ...{ name: options.name, add: options.replay },
      });
      console.log(`${await client.finish(started)} ${plain(`Wrote ${out}.`)}`);
    }),
  );

  train
    .command("setup")
    .description("install what `train lora` needs, ahead of its first use")
    .action(() =>
      withEngine(null, async (client) => console.log(await client.finish(client.call("lora.setup", {})))),
    );
}
