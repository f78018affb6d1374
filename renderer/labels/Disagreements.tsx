import type { Code, Output } from "../../main/api/contract";
import { commands } from "../commands/commands";
import { Button } from "../components/Button";
import { Keys } from "../components/Keys";
import { ask } from "./sitting";
import { codeName } from "./words";

const WAYS = [
  { settle: "kept", title: "Keep", keys: commands.keepLabel.keys },
  { settle: "dropped", title: "Drop", keys: commands.dropLabel.keys },
] as const;

/** The labels on which this debate's authors differ. The keys settle the first that is open. */
export function Disagreements({
  disagreements,
  codebook,
}: Pick<Output<"labels.get">, "disagreements"> & { codebook: Code[] }) {
  const first = disagreements.find(({ settlement }) => !settlement);
  if (disagreements.length === 0) return null;
  return (
    <ul className="disagreements small" aria-label="Disagreements">
      {disagreements.map(({ code, gave, withheld, settlement }) => (
        <li key={code} data-open={!settlement || undefined}>
          <b>{codeName(codebook, code)}</b>
          <p>
            Given by {gave.join(", ")}; not by {withheld.join(", ")}.{" "}
            {settlement && `${settlement.kind === "kept" ? "Kept" : "Dropped"} by ${settlement.author}.`}
          </p>
          <div className="row">
            {WAYS.map(({ settle, title, keys }) => (
              <Button
                key={settle}
                size="small"
                aria-pressed={settlement?.kind === settle}
                onPress={() => ask({ settle, code })}
              >
                {title}
                {code === first?.code && <Keys keys={keys} />}
              </Button>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
