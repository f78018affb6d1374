import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UserError } from "../../debate/UserError";
import { nameOf } from "../readSource";
import { QUESTION_EXTENSIONS } from "./readTable";

/** The path itself, or for a folder the question files anywhere under it, in order of name. */
export async function questionFiles(path: string): Promise<string[]> {
  // Anything but a folder is left for `readSource`, which names the cause.
  const names = await readdir(path, { recursive: true }).catch(() => null);
  if (!names) return [path];
  const hidden = /(^|[\\/])(\.|__MACOSX)/;
  // Spark writes a table as a folder such as `test.parquet`.
  const folders = new Set(names.map((name) => dirname(name)));
  const files = names.filter(
    (name) =>
      !hidden.test(name) && !folders.has(name) && QUESTION_EXTENSIONS.includes(nameOf(name).extension),
  );
  if (files.length === 0)
    throw new UserError(`${path}: this folder holds no ${QUESTION_EXTENSIONS.join(", ")} files.`);
  return files.sort().map((name) => join(path, name));
}
