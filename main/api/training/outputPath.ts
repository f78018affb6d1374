import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { UserError } from "../../debate/UserError";

/** Fails before a training, rather than after it. `example` is a fitting name. */
export async function checkOutputPath(path: string, studyPath: string, example: string): Promise<void> {
  const [existing, study] = await Promise.all([stat(path).catch(() => null), stat(studyPath)]);
  if (existing?.isDirectory()) throw new UserError(`${path} is a folder. Name a file, such as ${example}.`);
  if (/\.moot$/i.test(path) || (existing?.ino === study.ino && existing.dev === study.dev))
    throw new UserError(`${basename(path)} is a study's name. Give this file its own, such as ${example}.`);
  await access(dirname(path), constants.W_OK).catch(() => {
    throw new UserError(`${path} cannot be written: its folder does not exist or is read-only.`);
  });
}
