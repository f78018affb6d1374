import type { Task } from "../../debate/progress";
import type { ReadDebatesOptions } from "../../formats/debates/readDebates";
import { importDebates } from "../../study/importDebates";
import type { Study } from "../../study/Study";

export interface ImportRequest extends ReadDebatesOptions {
  paths: string[];
  at: string;
}

/** Reads files of debates into a study, all or none. */
export async function importFiles(study: Study, { paths, at, ...options }: ImportRequest, task: Task) {
  const { readDebates } = await import("../../formats/debates/readDebates");
  const runs = await readDebates(paths, options, task);
  task.signal?.throwIfAborted();
  return importDebates(study, runs, at, task);
}
