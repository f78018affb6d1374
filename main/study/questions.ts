import { Question } from "../debate/question";
import { UserError } from "../debate/UserError";
import { sameAnswer } from "../grading/sameAnswer";
import { correctedQuestion } from "../moderation/gradeRecord";
import { addCorrection, readCorrections } from "./corrections";
import { parseStored } from "./parseStored";
import { touchQuestion } from "./revisions";
import type { Study } from "./Study";

/** The benchmark of an illustration's question, which belongs to no question set. */
export const ILLUSTRATION = "(illustration)";

export const parseQuestion = (data: string) => parseStored("a question", Question, data);

export function readQuestion(study: Study, id: string): Question | undefined {
  const [data] = study.column<string>("select data from question where id = ?", id);
  return data === undefined ? undefined : parseQuestion(data);
}

/** In the order they were added, with corrected gold answers. */
export function listQuestions(study: Study, benchmarks?: readonly string[]): Question[] {
  const corrected = new Set(
    study.column<string>("select distinct question from correction where debate is null"),
  );
  return study
    .column<string>(`select data from question where benchmark != '${ILLUSTRATION}' order by rowid`)
    .map(parseQuestion)
    .filter(({ benchmark }) => benchmarks?.includes(benchmark) ?? true)
    .map((question) =>
      corrected.has(question.id)
        ? correctedQuestion({ question, corrections: readCorrections(study, question.id, null) })
        : question,
    );
}

/** What a run debates unless told otherwise: the questions that were added, or with none, those of the imports. */
export function defaultQuestions(study: Study): Question[] {
  const listed = new Set(study.column<string>("select id from question where listed"));
  return listQuestions(study).filter(({ id }) => listed.size === 0 || listed.has(id));
}

/** Stores a question, or fills in the gold answer of one that had none. `conflict`: the two gold answers differ. */
export function putQuestion(study: Study, question: Question): "added" | "known" | "conflict" {
  const known = readQuestion(study, question.id);
  if (!known) {
    study.run(
      "insert into question (id, benchmark, data) values (?, ?, ?)",
      question.id,
      question.benchmark,
      JSON.stringify(question),
    );
    return "added";
  }
  if (question.gold === null) return "known";
  if (known.gold !== null) return sameAnswer(known.gold, question.gold, known) ? "known" : "conflict";
  rewrite(study, { ...known, gold: question.gold, kind: question.kind });
  touchQuestion(study, question.id);
  return "known";
}

/**
 * Adds the questions of files or benchmarks. A question that the study holds takes the new benchmark's name
 * for later runs, and a changed gold answer is kept as a correction, so the old one stays on record.
 */
export function addQuestions(study: Study, questions: readonly Question[], at: string) {
  return study.write(() => {
    const counts = { added: 0, known: 0, repeated: 0, goldChanged: 0 };
    const seen = new Set<string>();
    for (const question of questions) {
      const { id, gold, benchmark, split, subject } = question;
      const status = seen.has(id) ? "repeated" : putQuestion(study, question) === "added" ? "added" : "known";
      seen.add(id);
      counts[status]++;
      study.run("update question set listed = 1 where id = ?", id);
      const known = status === "known" && readQuestion(study, id);
      if (!known) continue;
      rewrite(study, { ...known, benchmark, split, subject });
      const lastFromFile =
        readCorrections(study, id, null).findLast(({ fromFile }) => fromFile)?.answer ?? known.gold;
      if (gold === null || lastFromFile === null || sameAnswer(lastFromFile, gold, known)) continue;
      addCorrection(study, id, null, {
        target: { kind: "gold" },
        answer: gold,
        fromFile: true,
        author: benchmark,
        at,
      });
      counts.goldChanged++;
    }
    return counts;
  });
}

const UNDEBATED = "id in (select id from question except select question from debate)";

/** Takes back the questions of a set that have no debate, and returns how many. Those that have one stay. */
export function removeUndebated(study: Study, benchmark: string): number {
  const which = `from question where benchmark = ? and ${UNDEBATED}`;
  return study.write(() => {
    // Without a debate, only a file can have corrected them.
    study.run(`delete from correction where question in (select id ${which})`, benchmark);
    return study.run(`delete ${which}`, benchmark).changes;
  });
}

/** Question sets by name; `withText` of them can be debated. */
export function listBenchmarks(study: Study) {
  return study.all<
    { name: string } & Record<"questions" | "withText" | "withGold" | "listed" | "undebated", number>
  >(
    // Materialised, or the grouping would sort every question's text.
    `with flags as materialized (
       select rowid as place, benchmark, listed, data ->> 'text' is not null as hasText,
         data ->> 'gold' is not null as hasGold, ${UNDEBATED} as undebated
       from question where benchmark != '${ILLUSTRATION}')
     select benchmark as name, count(*) as questions, sum(hasText) as withText, sum(hasGold) as withGold,
       max(listed) as listed, sum(undebated) as undebated
     from flags group by benchmark order by min(place)`,
  );
}

export function checkQuestionSets(study: Study, names: readonly string[] = []): void {
  const sets = listBenchmarks(study).map(({ name }) => name);
  const unknown = names.find((name) => !sets.includes(name));
  if (unknown !== undefined)
    throw new UserError(
      `The study has no questions from "${unknown}". It has: ${sets.join(", ") || "none"}.`,
    );
}

function rewrite(study: Study, question: Question): void {
  study.run(
    "update question set benchmark = ?, data = ? where id = ?",
    question.benchmark,
    JSON.stringify(question),
    question.id,
  );
}
