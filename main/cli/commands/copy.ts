import { existsSync } from "node:fs";
import type { Command } from "commander";
import { UserError } from "../../debate/UserError";
import { plain } from "../plain";
import { withEngine } from "../withEngine";

export function copyCommand(program: Command): void {
  program
    .command("copy")
    .description("save a copy of a study as one file, even while it is open or being recorded")
    .argument("<study>")
    .argument("<file>")
    .option("--replace", "overwrite the file if it exists")
    .action((path: string, copy: string, { replace }: { replace?: boolean }) =>
      withEngine({ path }, async (client) => {
        // With the arguments swapped, an old copy would overwrite the study.
        if (!replace && existsSync(copy))
          throw new UserError(`${copy} exists. Give the copy another name, or pass --replace.`);
        await client.call("study.saveCopy", { file: client.file(copy, "write") });
        console.log(plain(`Saved a copy as ${copy}.`));
      }),
    );
}
