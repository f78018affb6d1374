import type { Command } from "commander";
import { formatNumber, formatPercent } from "../../analysis/figureText";
import type { Output } from "../../api/contract";
import { columns } from "../columns";
import { addScopeOptions, type ScopeOptions, scopeOf } from "../options";
import { json } from "../plain";
import { withEngine } from "../withEngine";

type Row = Output<"training.rewards">[number];

function estimate(value: Row["gain"]): string {
  if (!value) return "";
  const { mean, interval } = value;
  const bounds = interval ? ` [${formatNumber(interval.low, 2)}, ${formatNumber(interval.high, 2)}]` : "";
  return formatNumber(mean, 2) + bounds;
}

export function trainResultsCommands(train: Command): void {
  const rewards = train
    .command("rewards")
    .description("compare a moderator's held-out reward with the others' and the two constant ones'")
    .argument("<study>")
    .option("--method <name>", "the moderator to compare (default: trained)")
    .option("--json", "print every figure as JSON");
  addScopeOptions(rewards).action(
    (path: string, options: ScopeOptions & { method?: string; json?: boolean }) =>
      withEngine({ path }, async (client) => {
        const rows = await client.call("training.rewards", {
          method: options.method,
          scope: scopeOf(options),
        });
        if (options.json) return console.log(json(rows, 2));
        if (rows.length === 0) return console.log("It has decided no state outside its training questions.");
        const cells = rows.map(({ name, states, questions, stopRate, reward, gain }) => [
          name,
          `${states}`,
          `${questions}`,
          formatPercent(stopRate, 0),
          estimate(reward),
          estimate(gain),
        ]);
        const head = [
          "moderator",
          "states",
          "questions",
          "STOP",
          "reward [95%]",
          `gain of ${rows[0]?.name} [95%]`,
        ];
        console.log(columns([head, ...cells]));
      }),
  );

  train
    .command("card")
    .description("print an adapter's card")
    .argument("<file>")
    .action((path: string) =>
      withEngine(null, async (client) =>
        console.log(json(await client.call("lora.card", { file: client.file(path) }), 2)),
      ),
    );
}
