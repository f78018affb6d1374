import type { Scope } from "../../main/api/contract";
import { Button } from "../components/Button";
import { begin } from "../runs/task";

/** The two ways to add a moderator, each of which opens its dialog in Runs. */
export function ReplayButtons({ scope: { runs, benchmarks }, size }: { scope: Scope; size?: "small" }) {
  return (
    <>
      <Button size={size} onPress={() => begin({ kind: "replay", scope: { runs, benchmarks } })}>
        Replay a moderator
      </Button>
      <Button size={size} onPress={() => begin({ kind: "own moderator" })}>
        Import decisions
      </Button>
    </>
  );
}
