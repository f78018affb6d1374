import { copyFile, mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { CatalogueModel, Checkpoint } from "../../../models/catalogue";
import type { Task } from "../../debate/progress";
import { UserError } from "../../debate/UserError";
import { shippedPath } from "../../formats/shippedPath";
import { examine, inspectGguf, partsOf, sha256Of } from "./ggufFiles";
import type { HuggingFace } from "./HuggingFace";
import type { ModelFile } from "./ModelRecord";

const shippedAdapter = (name: string) => shippedPath(`models/${name}`);

/** Puts a model's GGUF into `folder`: by downloading it, by converting its checkpoint, or from Moot's own files. */
export async function obtainModel(
  hub: HuggingFace,
  source: CatalogueModel | { uri: string },
  folder: string,
  task: Task,
): Promise<ModelFile> {
  if ("uri" in source) return download(hub, source.uri, folder, task);
  const path = join(folder, `${source.ref}.gguf`);
  if ("checkpoint" in source) return convert(hub, source.base, source.checkpoint, path, task);
  await copyFile(shippedAdapter(source.adapter), path);
  return examine(path, task);
}

/** The hash of what `obtainModel` would give, where that is known without the network. */
export async function expectedHash(listing: CatalogueModel): Promise<string | undefined> {
  if ("adapter" in listing) return sha256Of([shippedAdapter(listing.adapter)]);
  return "checkpoint" in listing ? listing.checkpoint.sha256 : undefined;
}

async function download(hub: HuggingFace, uri: string, folder: string, task: Task): Promise<ModelFile> {
  const remote = await hub.resolve(uri, task);
  await hub.download(remote, folder, task);
  const path = join(folder, basename(remote.files[0] ?? ""));
  await inspectGguf(path).catch(async (error) => {
    await Promise.all(partsOf(path).map((part) => rm(part)));
    throw error;
  });
  return examine(path, task);
}

async function convert(
  hub: HuggingFace,
  repo: string,
  { revision, title, preTokenizer, sha256 }: Checkpoint,
  path: string,
  task: Task,
): Promise<ModelFile> {
  const { CHECKPOINT_FILES, convertLlama } = await import("../conversion/convertLlama");
  const sources = join(dirname(path), "checkpoint");
  const draft = join(sources, "converted.gguf");
  await mkdir(sources, { recursive: true });
  await hub.download({ repo, revision, files: CHECKPOINT_FILES }, sources, task);
  await convertLlama(sources, draft, { name: title, preTokenizer }, task);
  await rename(draft, path);
  const file = await examine(path, task);
  await rm(sources, { recursive: true });
  if (file.sha256 === sha256) return file;
  await rm(path);
  throw new UserError(`${repo} did not convert to the expected file and was deleted. Download it again.`);
}
