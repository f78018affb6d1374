import { contentId } from "../../debate/contentId";
import type { Task } from "../../debate/progress";
import type { Question } from "../../debate/question";
import type { ImportedRun, Transcript } from "../../debate/transcript";
import { itemsOf, parseJson } from "../parseJson";
import { problemsError } from "../problem";
import { nameOf, readSource } from "../readSource";
import type { DebateFormat } from "./debateFormat";
import { debateOrVoteFormat } from "./debateOrVoteFormat";
import { duFormat } from "./duFormat";
import { dylanFormat } from "./dylanFormat";
import { mootFormat } from "./mootFormat";
import { pastLimits } from "./pastLimits";

/** The first that recognises a file reads it. */
const FORMATS: DebateFormat[] = [dylanFormat, duFormat, debateOrVoteFormat, mootFormat];

export interface ReadDebatesOptions {
  /** The questions of a debate-or-vote history, in its order. */
  questions?: readonly Question[];
  /** Names the run, so that files which would be separate runs join one. */
  name?: string;
}

/** `namedByFile`: nobody chose its name, so a renamed copy of the file is still the same run. */
export type ReadRun = ImportedRun & { namedByFile?: true };

/** All the debates in the files, grouped into runs, or an error and none of them. */
export async function readDebates(
  paths: readonly string[],
  options: ReadDebatesOptions = {},
  task?: Task,
): Promise<ReadRun[]> {
  const runs = new Map<string, ReadRun>();
  const seen = new Set<string>();
  const report = (done: number) =>
    task?.onProgress?.({ done, total: paths.length, unit: "files", stage: "Reading" });
  report(0);
  for (const [index, path] of paths.entries()) {
    task?.signal?.throwIfAborted();
    const debates = await readFile(path, options);
    const earlier = new Set(seen);
    for (const { transcript, ...run } of debates) {
      const key = contentId(run);
      const identity = `${key} ${transcript.question.id} ${transcript.branch?.key ?? fingerprint(transcript)}`;
      // Two exports of one debate may differ in their decisions.
      if (earlier.has(identity) && !transcript.record) continue;
      seen.add(identity);
      const joined = runs.get(key) ?? { ...run, transcripts: [] };
      joined.transcripts.push(transcript);
      runs.set(key, joined);
    }
    report(index + 1);
  }
  return [...runs.values()];
}

const fingerprint = ({ turns }: Transcript) =>
  contentId(turns.map(({ round, debater, call }) => [round, debater, call.text, call.thinking]));

async function readFile(path: string, { questions, name }: ReadDebatesOptions) {
  const file = parseJson(await readSource(path));
  const { stem } = nameOf(path);
  const records = itemsOf(file);
  const format = FORMATS.find(({ recognises }) => recognises(records[0]?.value));
  if (!format && /\.(csv|tsv)(\.gz)?$/i.test(path)) {
    const cause =
      "a table holds no debates. Add it as questions, or give labels the columns debate, author and label.";
    throw problemsError(path, [{ cause }]);
  }
  const { debates = [], problems = [] } = format?.read({ ...file, records, stem, questions }) ?? {};
  problems.push(...pastLimits(debates.map(({ transcript }) => transcript)));
  if (file.problems.length + problems.length > 0) throw problemsError(path, [...file.problems, ...problems]);
  const [first] = debates;
  if (!format || !first) {
    const expected =
      "Expected the JSON of Du et al. or DyLAN, a debate-or-vote history, or Moot's JSON Lines";
    throw problemsError(path, [{ cause: `it holds no debates that Moot knows. ${expected}.` }]);
  }
  // The first debate tells apart files that share a name, and stays the same when a file moves or grows.
  const fileRun = `${stem}-${fingerprint(first.transcript).slice(0, 6)}`;
  return debates.map(({ transcript, run, preamble, ...debate }) => ({
    transcript,
    name: name ?? run ?? fileRun,
    ...((name ?? run) === undefined && { namedByFile: true as const }),
    format: debate.format ?? format.name,
    preamble,
  }));
}
