import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Command } from "commander";
import type { Marking } from "../../training/loraExamples";

/** The trainer's child process: it answers each line `{example, text}` with that output's reward. */
export function rewardsCommand(program: Command): void {
  program
    .command("rewards", { hidden: true })
    .argument("<markings>")
    .action(async (path: string) => {
      const { scoreOutput } = await import("../../training/loraExamples");
      const markings: Marking[] = JSON.parse(readFileSync(path, "utf8"));
      const byId = new Map(markings.map((marking) => [marking.id, marking]));
      for await (const line of createInterface({ input: process.stdin })) {
        const { example, text } = JSON.parse(line);
        const marking = byId.get(example);
        if (!marking) throw new Error(`There is no example ${example}.`);
        console.log(JSON.stringify(scoreOutput(marking, text)));
      }
    });
}
