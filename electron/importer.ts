// The entry of the process that `importApart` starts.
import { type ImportOrder, runImport } from "../main/api/imports/runImport";
import type { Task } from "../main/debate/progress";
import { messageOf } from "../main/debate/UserError";
import { Study } from "../main/study/Study";

export type ImporterOutcome = { report: string[] } | { error: string };
export type ImporterMessage = ImporterOutcome | { progress: Parameters<NonNullable<Task["onProgress"]>>[0] };

async function run(path: string, order: ImportOrder): Promise<ImporterOutcome> {
  const study = new Study(path, { create: false });
  try {
    return {
      report: await runImport(study, order, { onProgress: (progress) => process.send?.({ progress }) }),
    };
  } finally {
    study.close();
  }
}

process.once("message", async ({ path, order }: { path: string; order: ImportOrder }) => {
  const outcome = await run(path, order).catch((error) => ({ error: messageOf(error) }));
  process.send?.(outcome, () => process.exit());
});
