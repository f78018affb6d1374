import type { Scope } from "../../main/api/contract";
import { dialogStore } from "../app/dialogStore";
import type { RunSummary } from "./overview";

/** What the screen's dialog is open for. */
export type Task =
  | { kind: "run"; set?: string }
  | { kind: "extend"; run: RunSummary }
  | { kind: "spec" }
  | { kind: "benchmark" }
  | { kind: "replay"; scope?: Scope }
  | { kind: "finish"; method: string }
  | { kind: "remove"; method: string }
  | { kind: "remove questions"; set: string; undebated: number }
  | { kind: "own moderator" }
  | { kind: "train" }
  | { kind: "lora" }
  | { kind: "card"; moderator: string };

export const [useTask, begin, endTask] = dialogStore<Task>("runs");
