import { type Command, InvalidArgumentError, Option } from "commander";
import type { HardwareInput, ModeratorSetupInput } from "../api/contract";
import { UserError } from "../debate/UserError";
import type { Client } from "./withEngine";

export function number(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

/** Takes `a,b` as well as `a b`. */
export const list = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(",").flatMap((item) => item.trim() || []),
];

export const repeated = (text: string, earlier: string[] = []) => [...earlier, text];

export function addHardwareOptions(command: Command): Command {
  return command
    .optionsGroup("Hardware (fitted to the machine by default):")
    .option("--slots <n>", "calls in one batch", number)
    .option("--context-size <tokens>", "the context of each slot", number)
    .addOption(new Option("--gpu <kind>", "the back end").choices(["auto", "off", "cuda", "metal", "vulkan"]))
    .option("--gpu-layers <n>", "layers to offload", number)
    .option("--threads <n>", "CPU threads", number);
}

export const hardwareOf = ({
  slots,
  contextSize,
  gpu,
  gpuLayers,
  threads,
}: HardwareInput): HardwareInput => ({
  slots,
  contextSize,
  gpu,
  gpuLayers,
  threads,
});

export interface ModeratorOptions {
  moderator?: string;
  adapter?: string;
  tuned?: true;
  view?: ModeratorSetupInput["view"];
  unconstrained?: boolean;
  prompts?: string;
  preset?: "paper";
}

export function addModeratorOptions(command: Command): Command {
  return command
    .option("--prompts <file>", "a JSON file of prompt templates; `moot prompts` prints the defaults")
    .addOption(new Option("--preset <name>", "turn off Moot's departures from the paper").choices(["paper"]))
    .optionsGroup("Moderator:")
    .option("--moderator <model>", "a GGUF path, a catalogue name, an hf: URI or endpoint:NAME")
    .option("--adapter <file>", "a GGUF LoRA adapter, which makes it the trained moderator")
    .option("--tuned", "the model is itself a trained moderator, with no adapter")
    .addOption(
      new Option("--view <view>", "what it reads").choices([
        "round",
        "history",
        "answers",
        "swapped",
        "question",
      ]),
    )
    .option("--unconstrained", "let it write freely, and count malformed outputs");
}

export async function moderatorOf(
  client: Client,
  options: ModeratorOptions,
  prompts: ModeratorSetupInput["prompts"],
): Promise<ModeratorSetupInput | undefined> {
  const { moderator, adapter, tuned, view, unconstrained, preset } = options;
  if (moderator === undefined) {
    if (adapter || tuned || view || unconstrained)
      throw new UserError("--adapter, --tuned, --view and --unconstrained need --moderator.");
    return undefined;
  }
  const defaults = await client.call("runs.defaults", {});
  return {
    model: await client.model(moderator),
    adapter: adapter && (await client.model(adapter)),
    tuned,
    view,
    prompts,
    constrained: unconstrained ? false : preset && defaults.paper.moderator.constrained,
  };
}

export interface ScopeOptions {
  run?: string[];
  benchmark?: string[];
}

export function addScopeOptions(command: Command): Command {
  return command
    .option("--run <run>", "only this run, by name or id; may be repeated", repeated)
    .option("--benchmark <name>", "only this benchmark; may be repeated", repeated);
}

export const scopeOf = ({ run, benchmark }: ScopeOptions) => ({ runs: run, benchmarks: benchmark });
