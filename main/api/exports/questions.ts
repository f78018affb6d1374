import { listQuestions } from "../../study/questions";
import { type Exporter, narrows, rowWriters, type Source } from "./exporter";

function* rows(source: Source) {
  const { open, debates, filter } = source;
  // Unless debates are picked out, questions that nobody has debated count too.
  const debated = narrows(source, ["benchmarks"])
    ? new Set(debates.map(({ questionId }) => questionId))
    : null;
  for (const question of listQuestions(open.study, debated ? undefined : filter.benchmarks)) {
    const { id, text, choices, gold, benchmark, split, subject } = question;
    if (text !== null && (debated?.has(id) ?? true))
      yield { id, question: text, choices: choices ?? undefined, gold, benchmark, split, subject };
  }
}

export const questions: Exporter = {
  noun: "question",
  about: "Each with its id, options, gold answer, split and subject.",
  writers: rowWriters(rows, ["id", "question", "choices", "gold", "benchmark", "split", "subject"]),
};
