import type { Question } from "../../debate/question";
import { sameAnswer } from "../../grading/sameAnswer";
import { describeProblems, type Problem, quote } from "../problem";
import type { Source } from "../readSource";
import { buildQuestions, type Draft } from "./buildQuestions";
import { columnKey, findColumns } from "./columns";
import { doubtfulCommas, goldWithPoint } from "./decimalComma";
import { originOf } from "./originOf";
import type { QuestionMapping } from "./questionMapping";
import { readTable } from "./readTable";
import type { Row, Table } from "./table";

export interface MappedQuestions {
  table: Table;
  /** As given, with what was detected filled in. */
  mapping: QuestionMapping;
  questions: Question[];
  problems: string[];
}

/** Reads all that can be read of one file, and lists what cannot. */
export async function mapQuestions(source: Source, given: QuestionMapping): Promise<MappedQuestions> {
  const table = await readTable(source, given);
  const { columns, causes } = findColumns(table, given);
  const origin = originOf(source.path);
  const [goldColumn = null] = columns.gold;
  const mapping: QuestionMapping = {
    ...given,
    questionColumn: columns.question[0],
    goldColumn,
    choiceColumns: columns.choices,
    header: table.header,
  };
  const result = (questions: Question[], problems: Problem[]) => ({
    table,
    mapping,
    questions,
    problems: describeProblems(source.path, [...table.problems, ...problems], table.unit),
  });
  if (table.rows.length === 0 && table.problems.length > 0) return result([], []);
  if (table.columns.length > 0 && causes.length > 0)
    return result(
      [],
      causes.map((cause) => ({ cause })),
    );
  if (table.rows.length === 0) return result([], [{ cause: "it holds no questions." }]);

  const cell = ({ cells }: Row, names: string[]) => cells.get(names.find((name) => cells.has(name)) ?? "");
  const label = (...keys: string[]) => {
    const names = keys.flatMap((key) => table.columns.filter((column) => columnKey(column) === key));
    return (row: Row) => {
      const value = cell(row, names);
      return (typeof value === "string" && value.trim()) || null;
    };
  };
  const [benchmark, split, subject] = [
    label("benchmark"),
    label("split"),
    label("subject", "category", "topic"),
  ];
  const drafts = table.rows.map(
    (row): Draft => ({
      line: row.line,
      text: cell(row, columns.question),
      gold: cell(row, columns.gold),
      choices: columns.choices.map((column) => row.cells.get(column)),
      benchmark: given.benchmark ?? benchmark(row) ?? origin.benchmark,
      split: split(row) ?? origin.split,
      subject: subject(row) ?? origin.subject,
    }),
  );

  const declared = goldColumn !== null && table.zeroBased?.includes(goldColumn);
  // Hugging Face gives a hidden class label as -1.
  if (declared) for (const draft of drafts) if (draft.gold === "-1") draft.gold = null;
  const built = buildQuestions(drafts, {
    goldAs: given.goldAs ?? (declared ? "index0" : undefined),
    remedy: (readings) => `Settle it with ${readings.map((as) => `--gold-as ${as}`).join(" or ")}.`,
  });
  mapping.goldAs = built.goldAs;
  if (drafts.every((draft) => draft.benchmark === drafts[0]?.benchmark))
    mapping.benchmark = drafts[0]?.benchmark;

  const questions = built.questions.filter((question) => question !== null);
  if (given.decimalMark === "comma")
    for (const question of questions) question.gold = goldWithPoint(question);
  if (table.semicolons && !given.decimalMark) built.problems.push(...doubtfulCommas(built.questions, drafts));
  return result(questions, [...built.problems, ...contradictions(built.questions, drafts)]);
}

/** A study keeps one gold answer for a question, and nothing says which of two is meant. */
function contradictions(questions: readonly (Question | null)[], drafts: readonly Draft[]): Problem[] {
  const first = new Map<string, string>();
  return questions.flatMap((question, index) => {
    if (!question || question.gold === null) return [];
    const earlier = first.get(question.id) ?? question.gold;
    first.set(question.id, earlier);
    if (sameAnswer(earlier, question.gold, question)) return [];
    const cause = `gold is ${quote(question.gold)}, but ${quote(earlier)} where the same question came before. Keep one, or put what tells them apart into the question.`;
    return [{ line: drafts[index]?.line, cause }];
  });
}
