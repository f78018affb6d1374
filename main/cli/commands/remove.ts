import { type Command, Option } from "commander";
import { UserError } from "../../debate/UserError";
import { plain } from "../plain";
import { withEngine } from "../withEngine";

interface RemoveOptions {
  run?: string;
  branch?: string;
  yes?: boolean;
}

export function removeCommand(program: Command): void {
  program
    .command("remove")
    .description("delete a run, an import or a branch from a study, for good")
    .argument("<study>")
    .addOption(new Option("--run <run>", "by name or id").conflicts("branch"))
    .option("--branch <id>", "with the branches that leave it")
    .option("--yes", "do it; otherwise it only says what would go")
    .action((path: string, { run, branch, yes }: RemoveOptions) =>
      withEngine({ path }, async (client) => {
        const removal = run ? { run } : branch ? { branch } : null;
        if (!removal) throw new UserError("Give --run or --branch.");
        if (!yes)
          throw new UserError(`${await client.call("removal.preview", removal)} Add --yes to go ahead.`);
        console.log(plain(await client.call("removal.carryOut", removal)));
      }),
    );
}
