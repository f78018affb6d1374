import { existsSync } from "node:fs";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type ReadEntry, readLabelRows } from "../../formats/labels/readLabelRows";
import { sniffLabels } from "../../formats/labels/sniffLabels";
import type { CodeEdit } from "../../labels/codebook";
import type { Queue } from "../../labels/queue";
import { listCodeEdits } from "../../study/codebook";
import { listLoose } from "../../study/looseLabels";
import { listQueues } from "../../study/queues";
import { Study } from "../../study/Study";

/** All the labelling that one file holds. */
export interface Parcel {
  path: string;
  entries: ReadEntry[];
  edits: CodeEdit[];
  queues: Queue[];
}

export async function readParcel(path: string): Promise<Parcel> {
  if ((await sniffLabels(path)) !== "study") {
    const { entries, edits } = await readLabelRows(path);
    return { path, entries, edits, queues: [] };
  }
  // Opening a study may upgrade it, and a colleague's file is not ours to change.
  const folder = await mkdtemp(join(tmpdir(), "moot-import-"));
  let theirs: Study | undefined;
  try {
    const copy = join(folder, basename(path));
    await copyFile(path, copy);
    if (existsSync(`${path}-wal`)) await copyFile(`${path}-wal`, `${copy}-wal`);
    theirs = new Study(copy, { create: false });
    const entries = listLoose(theirs).map((entry) => ({ entry }));
    return { path, entries, edits: listCodeEdits(theirs), queues: listQueues(theirs) };
  } finally {
    theirs?.close();
    await rm(folder, { recursive: true });
  }
}
