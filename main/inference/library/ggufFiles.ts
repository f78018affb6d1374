import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { text } from "node:stream/consumers";
import type { Llama } from "node-llama-cpp";
import type { Task } from "../../debate/progress";
import { UserError } from "../../debate/UserError";
import { hasWholeHeader } from "./hasWholeHeader";
import type { ModelFile } from "./ModelRecord";

const SPLIT = /-\d{5}-of-(\d{5})\.gguf$/;

/** Every file of a model, first part first, given any one of them. */
export function partsOf(path: string): string[] {
  const count = SPLIT.exec(path)?.[1];
  if (!count) return [path];
  return Array.from({ length: Number(count) }, (_, i) =>
    path.replace(SPLIT, `-${String(i + 1).padStart(5, "0")}-of-${count}.gguf`),
  );
}

export const nameOf = (path: string) =>
  basename(path)
    .replace(SPLIT, "")
    .replace(/\.gguf$/i, "");

/** Changes whenever a part does. Null when one is gone. */
export async function stampOf(path: string): Promise<string | null> {
  const parts = await Promise.all(partsOf(path).map((part) => stat(part).catch(() => null)));
  return parts.includes(null) ? null : parts.map((part) => `${part?.size}@${part?.mtimeMs}`).join();
}

/** The SHA-256 of the files, one after another. */
export async function sha256Of(paths: readonly string[], task: Task = {}): Promise<string> {
  const hash = createHash("sha256");
  const total = await sizeOf(paths);
  let done = 0;
  for (const path of paths) {
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 23 })) {
      task.signal?.throwIfAborted();
      hash.update(chunk);
      done += chunk.length;
      task.onProgress?.({ done, total, unit: "bytes", stage: "Checking" });
    }
  }
  return hash.digest("hex");
}

/** Reads a GGUF's header, and refuses a file that llama.cpp could not load. */
export async function inspectGguf(path: string, llama?: Llama) {
  const parts = partsOf(path);
  for (const part of parts) {
    const found = await stat(part).catch(() => null);
    if (!found) throw new UserError(`There is no file ${part}.`);
    if (!found.isFile() || (await text(createReadStream(part, { end: 3 }))) !== "GGUF") {
      throw new UserError(`${basename(part)} is not a GGUF file.`);
    }
  }
  const { GgufInsights, readGgufFileInfo } = await import("node-llama-cpp");
  const sizeBytes = await sizeOf(parts);
  const damaged = new UserError(`${basename(path)} is truncated or damaged. Download or copy it again.`);
  for (const part of parts) if (!(await hasWholeHeader(part))) throw damaged;
  const info = await readGgufFileInfo(path, { sourceType: "filesystem", logWarnings: false }).catch(() => {
    throw damaged;
  });
  const tensors = info.fullTensorInfo ?? [];
  const headerBytes = tensors.reduce(
    (sum, t) => sum + (Number(t.offset) === 0 ? Number(t.fileOffset) : 0),
    0,
  );
  if (tensors.length === 0 || sizeBytes < headerBytes + (await GgufInsights.from(info, llama)).modelSize)
    throw damaged;
  const general: { architecture?: string; type?: string } = info.metadata.general ?? {};
  return {
    sizeBytes,
    kind: general.type === "adapter" ? ("adapter" as const) : ("model" as const),
    architecture: general.architecture,
    /** By tensor name, innermost dimension first. */
    shapes: new Map(tensors.map(({ name, dimensions }) => [name, dimensions.map(Number)])),
  };
}

/** What the library records of a file. */
export async function examine(path: string, task: Task): Promise<ModelFile> {
  const stamp = await stampOf(path);
  const { kind, sizeBytes } = await inspectGguf(path);
  return { path, stamp, kind, sizeBytes, sha256: await sha256Of(partsOf(path), task) };
}

async function sizeOf(paths: readonly string[]): Promise<number> {
  return (await Promise.all(paths.map((path) => stat(path)))).reduce((sum, { size }) => sum + size, 0);
}
