import { z } from "zod";
import type { Task } from "../../debate/progress";
import type { Question } from "../../debate/question";
import { UserError } from "../../debate/UserError";
import { QuestionMapping } from "../../formats/questions/questionMapping";
import type { FileGrants } from "../FileGrants";

export const QuestionSource = z.union([
  z.object({ file: z.string(), mapping: QuestionMapping.default({}) }),
  /** As on the command line: `gsm8k`, `mmlu:test:philosophy`. `name` renames its question set. */
  z.object({ benchmark: z.string(), name: z.string().trim().min(1).optional() }),
]);

export const QuestionOrder = z.object({
  sources: z.array(QuestionSource).min(1),
  /** How many to draw from each benchmark or named file. */
  sample: z.number().int().min(1).optional(),
  seed: z.number().int().default(0),
});

export async function readSources(
  files: FileGrants,
  { sources, sample, seed }: z.output<typeof QuestionOrder>,
  task: Task = {},
): Promise<Question[]> {
  const read: Question[][] = [];
  for (const source of sources) {
    task.signal?.throwIfAborted();
    if ("file" in source) {
      const { readQuestions } = await import("../../formats/questions/readQuestions");
      read.push(await readQuestions(files.path(source.file, "read"), source.mapping));
      continue;
    }
    const { BENCHMARKS, setName } = await import("../../formats/benchmarks/benchmarks");
    const { parseBenchmark } = await import("../../formats/benchmarks/parseBenchmark");
    const { loadBenchmark } = await import("../../formats/benchmarks/loadBenchmark");
    const ref = parseBenchmark(source.benchmark);
    if (!ref) {
      const names = BENCHMARKS.map(({ name }) => name).join(", ");
      throw new UserError(
        `"${source.benchmark}" is neither a file nor a benchmark. The benchmarks are ${names}.`,
      );
    }
    const loaded = await loadBenchmark(ref, { task });
    const benchmark = source.name ?? setName(ref);
    read.push(loaded.map((question) => ({ ...question, benchmark })));
  }

  const questions = read.flat();
  if (sample === undefined) return questions;
  const { sampleQuestions } = await import("../../formats/benchmarks/sampleQuestions");
  return [...new Set(questions.map(({ benchmark }) => benchmark))].flatMap((name) =>
    sampleQuestions(
      questions.filter(({ benchmark }) => benchmark === name),
      sample,
      seed,
    ),
  );
}
