import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { runImport } from "../main/api/imports/runImport";
import { UserError } from "../main/debate/UserError";
import type { ImporterMessage, ImporterOutcome } from "./importer";

/**
 * Imports in a process of its own, so that the engine goes on answering the window, and the memory is given back.
 * An import is one transaction: to cancel it is to end the process.
 */
export const importApart: typeof runImport = async (study, order, { signal, onProgress }) => {
  const child = fork(join(import.meta.dirname, "importer.js"), {
    execArgv: [],
    signal,
    killSignal: "SIGKILL",
  });
  let outcome = {
    error: "The import stopped, perhaps for want of memory. Try fewer files at a time.",
  } as ImporterOutcome;
  child.on("message", (message: ImporterMessage) => {
    if ("progress" in message) onProgress?.(message.progress);
    else outcome = message;
  });
  child.send({ path: study.path, order });
  await once(child, "close");
  if ("error" in outcome) throw new UserError(outcome.error);
  // The engine would otherwise notice only when it next looks for outside changes.
  study.onChange();
  return outcome.report;
};
