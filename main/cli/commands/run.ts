import { type Command, Option } from "commander";
import type { HardwareInput, RunSetupInput } from "../../api/contract";
import { UserError } from "../../debate/UserError";
import {
  addHardwareOptions,
  addModeratorOptions,
  hardwareOf,
  type ModeratorOptions,
  moderatorOf,
  number,
  repeated,
} from "../options";
import { readPrompts } from "../readPrompts";
import { withEngine } from "../withEngine";

type Options = Omit<RunSetupInput, "prompts" | "moderator"> &
  ModeratorOptions &
  HardwareInput & {
    model?: string[];
    spec?: string;
    persona?: string[];
    benchmark?: string[];
    repeats?: number;
  };

export function runCommand(program: Command): void {
  const run = program
    .command("run")
    .description(
      "record the debates that are missing; the same settings resume a run, a larger --max-round extends it",
    )
    .argument("<study>")
    .option(
      "--model <model>",
      "a GGUF path, a catalogue name, an hf: URI or endpoint:NAME; repeat it for each debater",
      repeated,
    )
    .option(
      "--spec <file>",
      "run what `moot export --what spec` wrote; --model then only offers its GGUF files",
    )
    .option("--debaters <n>", "2 to 8 (default: 2)", number)
    .option("--max-round <t>", "the last round, counted from 0 (default: 5)", number)
    .option("--max-tokens <k>", "the cap on a reply (default: 1024)", number)
    .option("--temperature <x>", "(default: 0.7)", number)
    .option("--top-p <p>", "(default: 1)", number)
    .option("--top-k <k>", "0 turns it off (default: 40)", number)
    .option("--min-p <p>", "(default: 0)", number)
    .option("--seed <s>", "(default: 0)", number)
    .option("--repeats <n>", "one run for each of n seeds, counting up from --seed", number)
    .addOption(
      new Option("--memory <kind>", "its own replies that a debater sees (default: last)").choices([
        "last",
        "none",
        "all",
      ]),
    )
    .option("--benchmark <name>", "only these questions; may be repeated", repeated)
    .option("--persona <text>", "a system message; repeat it for each debater, with '' for none", repeated)
    .addOption(
      new Option("--topology <kind>", "who hears whom (default: all)").choices(["all", "ring", "star"]),
    )
    .option("--shuffle", "each debater reads the replies in a seeded order of its own")
    .option("--anonymise", "replies carry no names, and a debater's own stands among them");
  addModeratorOptions(run).option("--stop-early", "end each debate at the moderator's STOP");
  addHardwareOptions(run).action((path: string, options: Options) =>
    withEngine({ path, create: true }, async (client) => {
      const defaults = await client.call("runs.defaults", {});
      const models: string[] = [];
      for (const name of options.model ?? []) models.push(await client.model(name));
      if (options.spec !== undefined) {
        const hardware = hardwareOf(options);
        const allowed = ["spec", "model", ...Object.keys(hardware)];
        const extra = run.options.find(
          (it) => it.attributeName() in options && !allowed.includes(it.attributeName()),
        );
        if (extra)
          throw new UserError(`${extra.long} cannot be given with --spec, which holds every setting.`);
        return console.log(
          await client.finish(client.call("spec.run", { file: client.file(options.spec), models, hardware })),
        );
      }
      if (models.length === 0)
        throw new UserError("Give a model with --model, or a run's specification with --spec.");
      const prompts = await readPrompts(client, options.prompts);
      const setup: RunSetupInput = {
        ...(options.preset && defaults.paper.debate),
        ...options,
        models,
        personas: options.persona,
        prompts: prompts.debate,
        moderator: await moderatorOf(client, options, prompts.moderator),
        hardware: hardwareOf(options),
      };
      const { benchmark: benchmarks, repeats } = options;
      console.log(await client.finish(client.call("runs.start", { setup, benchmarks, repeats })));
    }),
  );
}
