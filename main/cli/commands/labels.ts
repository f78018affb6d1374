import type { Command } from "commander";
import { formatNumber } from "../../analysis/figureText";
import { columns } from "../columns";
import { noDebatesOf } from "../noDebatesOf";
import { addScopeOptions, type ScopeOptions, scopeOf } from "../options";
import { json, plain } from "../plain";
import { withEngine } from "../withEngine";

export function labelsCommand(program: Command): void {
  const command = program
    .command("labels")
    .description("print how many debates have each label, and Cohen's kappa for each pair of authors")
    .argument("<study>")
    .option("--json", "print every figure as JSON, those by method too");
  addScopeOptions(command).action((path: string, options: ScopeOptions & { json?: boolean }) =>
    withEngine({ path }, async (client) => {
      const scope = scopeOf(options);
      const { benchmarks } = await client.call("study.overview", {});
      const absent = scope.benchmarks?.find((name) => !benchmarks.includes(name));
      if (absent !== undefined) throw await noDebatesOf(client, absent);
      const counts = await client.call("labels.counts", { scope });
      const { pairs, disputed } = await client.call("labels.agreement", { scope });
      if (options.json) return console.log(json({ ...counts, pairs }, 2));

      const names = counts.codebook.map(({ name }) => name);
      const tallies = [{ ...counts.all, benchmark: "all" }, ...counts.all.benchmarks];
      console.log(
        columns([
          ["debates", ...tallies.map(({ benchmark }) => benchmark)],
          ["Looked at", ...tallies.map(({ looked }) => `${looked}`)],
          ...names.map((name, at) => [name, ...tallies.map((tally) => `${tally.counts[at]}`)]),
          ["Nothing found", ...tallies.map(({ nothing }) => `${nothing}`)],
        ]),
      );
      for (const { a, b, n, rows } of pairs) {
        console.log(plain(`\n${a} and ${b}, on the ${n} debates that both looked at`));
        const figures = rows.map(({ both, onlyA, onlyB, neither, kappa }, at) =>
          [names[at], both, onlyA, onlyB, neither, formatNumber(kappa, 2)].map(String),
        );
        console.log(columns([["label", "both", `only ${a}`, `only ${b}`, "neither", "kappa"], ...figures]));
      }
      if (pairs.length > 0) console.log(`\nDebates with a disagreement to settle: ${disputed}`);
    }),
  );
}
