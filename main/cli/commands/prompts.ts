import type { Command } from "commander";
import { json } from "../plain";
import { withEngine } from "../withEngine";

export function promptsCommand(program: Command): void {
  program
    .command("prompts")
    .description("print the default prompt templates, to edit and pass to --prompts")
    .action(() =>
      withEngine(null, async (client) => {
        const { debate, moderator } = await client.call("runs.defaults", {});
        console.log(json({ ...debate.prompts, ...moderator.prompts }, 2));
      }),
    );
}
