import type { Command } from "commander";
import { noDebatesOf } from "../noDebatesOf";
import { addScopeOptions, type ScopeOptions, scopeOf } from "../options";
import { json } from "../plain";
import { reportText } from "../reportText";
import { withEngine } from "../withEngine";

export function reportCommand(program: Command): void {
  const report = program
    .command("report")
    .description("print a table for each run × benchmark")
    .argument("<study>")
    .option("--json", "print every figure as JSON")
    .option("--reference <method>", "the method that the others are tested against (default: vote)")
    .option("--common", "only the debates on which every method has a verdict");
  addScopeOptions(report).action(
    (path: string, options: ScopeOptions & { json?: boolean; reference?: string; common?: boolean }) =>
      withEngine({ path }, async (client) => {
        const scope = { ...scopeOf(options), common: options.common };
        const figures = await client.call("compare.report", { scope, reference: options.reference });
        const absent = scope.benchmarks?.find(
          (name) => !figures.groups.some(({ benchmark }) => benchmark === name),
        );
        if (absent !== undefined && !options.common) throw await noDebatesOf(client, absent);
        console.log(options.json ? json(figures, 2) : reportText(figures));
      }),
  );
}
