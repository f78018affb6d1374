import { CircleCheck } from "lucide-react";
import { runCommand, useLiveCommands } from "../commands/useCommand";
import { Button } from "../components/Button";
import { Notice } from "../components/Notice";
import { useJobs } from "../engine/useJobs";
import type { Model } from "./useModels";

/** The next step after a download. It takes the focus that the model's row lost as it left the catalogue. */
export function ReadyNotice({ own }: { own: Model[] }) {
  const latest = useJobs((jobs) =>
    jobs.findLast(({ kind, state }) => kind === "download" && state === "done"),
  );
  const canRun = useLiveCommands(({ newRun }) => Boolean(newRun));
  const model = own.find(
    ({ ref, kind, state }) => ref === latest?.subject && kind === "model" && state === "ready",
  );
  if (!model || !canRun) return null;
  const action = (
    <Button
      size="small"
      autoFocus={model.ref === document.activeElement?.closest("li")?.dataset.model}
      onFocus={({ target }) => target.scrollIntoView({ block: "nearest" })}
      onPress={() => runCommand("newRun")}
    >
      Set up a run
    </Button>
  );
  return (
    <Notice key={model.ref} icon={CircleCheck} action={action}>
      {model.name} can now debate or moderate.
    </Notice>
  );
}
