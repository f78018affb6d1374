// The entry of the process that `importApart` starts.
import { type ImportRequest, importFiles } from "../main/api/imports/importFiles";
import type { Task } from "../main/debate/progress";
import { messageOf } from "../main/debate/UserError";
import { Study } from "../main/study/Study";

export type ImporterOutcome = { counts: Awaited<ReturnType<typeof importFiles>> } | { error: string };
export type ImporterMessage = ImporterOutcome | { progress: Parameters<NonNullable<Task["onProgress"]>>[0] };

async function run(path: string, request: ImportRequest): Promise<ImporterOutcome> {
  const study = new Study(path, { create: false });
  try {
    return {
      counts: await importFiles(study, request, { onProgress: (progress) => process.send?.({ progress }) }),
    };
  } finally {
    study.close();
  }
}

process.once("message", async ({ path, request }: { path: string; request: ImportRequest }) => {
  const outcome = await run(path, request).catch((error) => ({ error: messageOf(error) }));
  process.send?.(outcome, () => process.exit());
});
