import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { messageOf, UserError } from "../../debate/UserError";

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export const writeWhole = (path: string, chunks: Chunks) =>
  replaceWhole(path, (draft) => pipeline(chunks, createWriteStream(draft, { highWaterMark: 1 << 20 })));

/** Has `write` make a draft. A file that was there is replaced only once the new one is whole. */
export async function replaceWhole(path: string, write: (draft: string) => Promise<unknown>): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    await write(draft);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error instanceof UserError
      ? error
      : new UserError(`${path} could not be written: ${messageOf(error).replace(draft, path)}`);
  }
}
