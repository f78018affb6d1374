import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Task } from "../../debate/progress";
import { messageOf, UserError } from "../../debate/UserError";
import { writeWhole } from "../output/writeWhole";
import type { Source } from "../readSource";
import type { Copy } from "./benchmark";

/** The largest published file is 4 MB. */
const MAX_DOWNLOAD = 64 * 2 ** 20;
const TIMEOUT_MS = 10 * 60_000;
const AT_ONCE = 8;

const cachePath = (directory: string, copy: Copy, path: string) =>
  join(directory, `${copy.sha256.slice(0, 12)}-${basename(path)}`);

const matches = (copy: Copy, sources: Source[]) =>
  sources.reduce((hash, { bytes }) => hash.update(bytes), createHash("sha256")).digest("hex") === copy.sha256;

/** Null where the cache lacks the copy or holds a damaged one. */
export async function cachedCopy(copy: Copy, directory: string): Promise<Source[] | null> {
  const read = async (path: string) => ({ path, bytes: await readFile(cachePath(directory, copy, path)) });
  const sources = await Promise.all(copy.paths.map(read)).catch(() => null);
  return sources && matches(copy, sources) ? sources : null;
}

/** Downloads and checks a copy. Only then is it cached, each file appearing whole or not at all. */
export async function fetchCopy(
  copy: Copy,
  directory: string,
  stage: string,
  task?: Task,
): Promise<Source[]> {
  const sources: Source[] = [];
  const report = () =>
    task?.onProgress?.({ done: sources.length, total: copy.paths.length, unit: "files", stage });
  const get = async (path: string) => ({ path, bytes: await download(`${copy.base}/${path}`, task?.signal) });
  for (report(); sources.length < copy.paths.length; report()) {
    sources.push(...(await Promise.all(copy.paths.slice(sources.length, sources.length + AT_ONCE).map(get))));
  }
  if (!matches(copy, sources)) {
    throw new UserError(
      `What ${copy.base} served for ${copy.paths[0]} is not the published data: its SHA-256 differs. Nothing was kept.`,
    );
  }

  try {
    await mkdir(directory, { recursive: true });
    for (const { path, bytes } of sources) await writeWhole(cachePath(directory, copy, path), [bytes]);
  } catch (error) {
    throw new UserError(
      `Cannot write to ${directory} (${messageOf(error)}). Set MOOT_HOME to a folder that you can write to.`,
    );
  }
  return sources;
}

async function download(url: string, cancel?: AbortSignal): Promise<Buffer> {
  try {
    const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(cancel ? [cancel] : [])]);
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body) {
      size += chunk.length;
      if (size > MAX_DOWNLOAD) throw new Error("the reply is far larger than the published file");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    cancel?.throwIfAborted();
    const cause = (error instanceof Error && error.cause && messageOf(error.cause)) || messageOf(error);
    throw new UserError(
      `Cannot download ${url} (${cause}). Open a copy of the file from disk, or set MOOT_BENCHMARK_MIRROR.`,
    );
  }
}
