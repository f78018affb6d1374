import { useCommand } from "../commands/useCommand";
import { addPolicyFile } from "../training/moderatorFiles";
import { pickAnyData } from "./add/pickData";
import { begin, type Task } from "./task";

/** What Runs does can be begun from any screen. */
export function useRunCommands(enabled: boolean): void {
  const beginning = (task: Task) => enabled && (() => begin(task));
  useCommand("addFiles", enabled && pickAnyData);
  useCommand("addPolicy", enabled && addPolicyFile);
  useCommand("addBenchmark", beginning({ kind: "benchmark" }));
  useCommand("newRun", beginning({ kind: "run" }));
  useCommand("runSpec", beginning({ kind: "spec" }));
  useCommand("replay", beginning({ kind: "replay" }));
  useCommand("trainPolicy", beginning({ kind: "train" }));
  useCommand("trainLora", beginning({ kind: "lora" }));
  useCommand("ownModerator", beginning({ kind: "own moderator" }));
}
