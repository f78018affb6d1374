import type { Task } from "../../debate/progress";
import type { Study } from "../../study/Study";
import { type ImportRequest, importFiles } from "./importFiles";
import { importMessage } from "./importMessage";

/** Plain data, so that it can be sent to another process. */
export type ImportOrder = ImportRequest & { what: "debates" | "labels" };

/** Reads files into a study, all or none, and reports in sentences. It holds its thread until it is done. */
export async function runImport(
  study: Study,
  { what, ...request }: ImportOrder,
  task: Task,
): Promise<string[]> {
  if (what === "debates") return [importMessage(await importFiles(study, request, task))];
  const { importLabels } = await import("./importLabels");
  return importLabels(study, request.paths, request.at);
}
