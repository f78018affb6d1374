import type { Command } from "commander";
import { UserError } from "../../debate/UserError";
import { plain } from "../plain";
import { withEngine } from "../withEngine";
import { sourceOf } from "./questions";

export function importCommand(program: Command): void {
  program
    .command("import")
    .description(
      "add debates recorded elsewhere (Du et al., DyLAN, debate-or-vote, Moot's JSON Lines), " +
        "or a colleague's labels from a labels file or a study",
    )
    .argument("<study>")
    .argument("<file...>")
    .option("--questions <source>", "the questions of a debate-or-vote history, in its order")
    .option("--name <name>", "put all the files in one run of this name")
    .action((path: string, names: string[], { questions, name }: { questions?: string; name?: string }) =>
      withEngine({ path, create: true }, async (client) => {
        const files: string[] = [];
        const labels: string[] = [];
        for (const file of names.map((given) => client.file(given)))
          ((await client.call("labels.recognise", { file })) ? labels : files).push(file);
        if (files.length === 0 && (name ?? questions) !== undefined)
          throw new UserError("--name and --questions are for debates, and these files hold labels.");
        const input = {
          files,
          name,
          questions: questions === undefined ? undefined : sourceOf(client, questions),
        };
        if (files.length > 0) console.log(await client.finish(client.call("import.debates", input)));
        if (labels.length > 0)
          console.log(plain((await client.call("labels.import", { files: labels })).join("\n")));
      }),
    );
}
