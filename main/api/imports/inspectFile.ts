import { debateOrVoteFormat } from "../../formats/debates/debateOrVoteFormat";
import { duFormat } from "../../formats/debates/duFormat";
import { sniffLabels } from "../../formats/labels/sniffLabels";
import { isObject, itemsOf, parseJson } from "../../formats/parseJson";
import { previewQuestions } from "../../formats/questions/previewQuestions";
import { nameOf, readSource, type Source } from "../../formats/readSource";
import { isSpecification } from "../../formats/runSpecification";

/** `textlessDebates` can take their questions' text from a question file. */
type Holds =
  "questions" | "debates" | "textlessDebates" | "decisions" | "labels" | "model" | "policy" | "spec";

/** A large file of JSON Lines need not be parsed beyond its first. */
function firstRecord(source: Source): unknown {
  const firstLine = { ...source, bytes: source.bytes.subarray(0, source.bytes.indexOf("\n") + 1) };
  return (itemsOf(parseJson(firstLine))[0] ?? itemsOf(parseJson(source))[0])?.value;
}

/** What a file holds, by its first record. Null where only the user can say. */
export async function inspectFile(path: string): Promise<Holds | null> {
  const { extension } = nameOf(path);
  if (extension === "gguf") return "model";
  if (await sniffLabels(path)) return "labels";
  if (["csv", "tsv", "parquet"].includes(extension)) return "questions";
  try {
    const record = await readSource(path).then(firstRecord, () => undefined);
    if (isSpecification(record)) return "spec";
    if (isObject(record) && record.kind === "policy" && "weights" in record) return "policy";
    if (debateOrVoteFormat.recognises(record)) return "textlessDebates";
    if (duFormat.recognises(record) || (isObject(record) && Array.isArray(record.rounds))) return "debates";
    if (isObject(record) && "debate" in record && "decision" in record) return "decisions";
    return (await previewQuestions(path)).mapping.questionColumn === undefined ? null : "questions";
  } catch {
    // Reading it as whatever the user says it is will name the cause.
    return null;
  }
}
