import type { Command } from "commander";
import { UserError } from "../../debate/UserError";
import { json } from "../plain";
import { withEngine } from "../withEngine";

export function gradeCommand(program: Command): void {
  program
    .command("grade")
    .description("grade each JSON line {gold, prediction, choices?} of a file")
    .argument("<file>")
    .action((file: string) =>
      withEngine(null, async (client) => {
        const grades = await client.call("questions.grade", { file: client.file(file) });
        process.stdout.write(grades.map((grade) => `${json(grade)}\n`).join(""));
        const faults = grades.flatMap(({ error }, i) => (error ? [`case ${i + 1}: ${error}`] : []));
        if (faults.length > 0)
          throw new UserError(
            `${faults.length} of ${grades.length} cases could not be graded; the first is ${faults[0]}.`,
          );
      }),
    );
}
