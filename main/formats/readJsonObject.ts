import { isObject, parseJson } from "./parseJson";
import { problemsError } from "./problem";
import { readSource } from "./readSource";

/** A file that is one JSON object, with or without comments. Null for JSON of any other shape. */
export async function readJsonObject(path: string): Promise<Record<string, unknown> | null> {
  const { records, problems } = parseJson(await readSource(path));
  if (problems.length > 0) throw problemsError(path, problems);
  const value = records[0]?.value;
  return records.length === 1 && isObject(value) ? value : null;
}
