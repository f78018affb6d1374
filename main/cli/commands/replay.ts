import type { Command } from "commander";
import type { HardwareInput } from "../../api/contract";
import { UserError } from "../../debate/UserError";
import {
  addHardwareOptions,
  addModeratorOptions,
  addScopeOptions,
  hardwareOf,
  list,
  type ModeratorOptions,
  moderatorOf,
  number,
  type ScopeOptions,
  scopeOf,
} from "../options";
import { readPrompts } from "../readPrompts";
import { withEngine } from "../withEngine";

type ReplayOptions = ModeratorOptions &
  ScopeOptions &
  HardwareInput & { methods?: string[]; sample?: number; name?: string; decisions?: string; policy?: string };

export function replayCommand(program: Command): void {
  const replay = program
    .command("replay")
    .description("replay a moderator, a judge or a single-agent baseline over the recorded debates")
    .argument("<study>")
    .option(
      "--methods <names...>",
      "untrained, trained, judge, naive, naive-grpo, reflection, self-consistency, trained-stop+vote, …",
      list,
    )
    .option("--sample <n>", "call models only on the debates of this many questions", number)
    .option("--policy <file>", "add a policy that `moot train policy` wrote; it loads no model")
    .option("--name <name>", "tells this moderator from others")
    .option("--decisions <file>", "add a moderator of your own, from its decisions on exported states");
  addHardwareOptions(addModeratorOptions(addScopeOptions(replay))).action(
    (path: string, options: ReplayOptions) =>
      withEngine({ path }, async (client) => {
        const { methods, name, decisions, policy } = options;
        if (decisions !== undefined) {
          if (!name) throw new UserError("--decisions needs --name, for the method that they make.");
          if (options.moderator || methods || policy)
            throw new UserError("--decisions cannot be given with --moderator, --policy or --methods.");
          return console.log(
            await client.finish(client.call("import.decisions", { file: client.file(decisions), name })),
          );
        }
        if (options.moderator === undefined && (options.prompts || options.preset))
          throw new UserError("--prompts and --preset need --moderator.");
        if (name !== undefined && !options.moderator && !methods && policy === undefined)
          throw new UserError(
            "--name needs something to name: --moderator, --methods, --policy or --decisions.",
          );
        const prompts = await readPrompts(client, options.prompts);
        const moderator = await moderatorOf(client, options, prompts.moderator);
        const others = methods?.filter((method) => policy === undefined || method !== "policy");
        if (policy !== undefined) {
          if (moderator && name) throw new UserError("--name cannot name both a policy and a moderator.");
          console.log(await client.finish(client.call("policy.add", { file: client.file(policy), name })));
          if (!moderator && !others?.length) return;
        }
        const input = {
          ...{ methods: others, name: policy === undefined ? name : undefined, moderator },
          ...{ scope: scopeOf(options), sample: options.sample, hardware: hardwareOf(options) },
        };
        console.log(await client.finish(client.call("methods.replay", input)));
      }),
  );
}
