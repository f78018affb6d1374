import { Call } from "../../debate/call";
import { contentId } from "../../debate/contentId";
import { type Question, questionId } from "../../debate/question";
import type { Turn } from "../../debate/transcript";
import { answerKind } from "../../grading/answerFormat";
import { isObject } from "../parseJson";
import { describeIssue, type Problem, quote } from "../problem";
import { buildQuestions, type Draft } from "../questions/buildQuestions";
import { usualFields } from "../questions/columns";
import { openGold } from "../questions/openGold";
import { goldLetter } from "../questions/settleGold";
import type { DebateFormat, ReadDebate } from "./debateFormat";
import { DebateLine } from "./debateLine";
import { assumedReading, importedCall } from "./importedCall";

export const mootFormat: DebateFormat = {
  name: "moot",
  recognises: (record) => isObject(record) && ("rounds" in record || "question" in record),
  read(file) {
    const problems: Problem[] = [];
    const rows = file.records.flatMap(({ value, line }) => {
      const { data, error } = DebateLine.safeParse(
        isObject(value) ? { ...value, ...usualFields(value) } : value,
      );
      if (error) problems.push({ line, cause: describeIssue(error) });
      if (!data) return [];
      const draft: Draft = {
        line,
        text: data.question,
        choices: [data.choices],
        gold: data.gold,
        benchmark: data.benchmark ?? file.stem,
        split: data.split ?? null,
        subject: data.subject ?? null,
      };
      return [{ data, draft }];
    });

    const loose = rows.filter(({ data }) => !data.kind && data.question !== null).map(({ draft }) => draft);
    const built = buildQuestions(loose);
    const questions = new Map(loose.map((draft, index) => [draft, built.questions[index]]));
    const horizons = new Map<string | null, number>();
    for (const { run = null, rounds } of rows.map(({ data }) => data))
      horizons.set(run, Math.max(horizons.get(run) ?? 0, rounds.length));

    const debates = rows.flatMap(({ data, draft }): ReadDebate[] => {
      const question = questions.has(draft) ? questions.get(draft) : exactQuestion(data, draft);
      if (!question) return [];
      if (!goldFits(question)) {
        const expected = question.kind === "choice" ? "an option's capital letter" : '"yes" or "no"';
        problems.push({
          line: draft.line,
          cause: `gold ${quote(question.gold ?? "")} should be ${expected}.`,
        });
      }
      const transcript = {
        question,
        turns: turnsOf(data),
        censored: data.censored ?? data.rounds.length < (horizons.get(data.run ?? null) ?? 0),
        ...(data.record && { record: data.record }),
        ...(typeof data.illustration === "boolean" && { illustration: data.illustration }),
        ...(data.branch && { branch: data.branch }),
      };
      return [
        {
          transcript,
          run: data.run ?? undefined,
          format: data.format ?? undefined,
          preamble: data.preamble ?? null,
        },
      ];
    });
    return { debates, problems: [...problems, ...built.problems] };
  },
};

/** A question that states its kind, or that has no text to be tidied. */
function exactQuestion(data: DebateLine, { gold: given, benchmark, split, subject }: Draft): Question {
  const text = data.question;
  const choices = data.choices?.map(String) ?? null;
  const written = given === null || given === undefined ? null : String(given);
  const gold = written === null || data.kind || choices ? written : openGold(written);
  const id =
    text === null
      ? String(data.id ?? contentId("untitled", gold, data.rounds[0]))
      : questionId(text, choices);
  return { id, text, choices, gold, kind: data.kind ?? answerKind(gold, choices), benchmark, split, subject };
}

function goldFits({ kind, gold, choices }: Question): boolean {
  if (gold === null || kind === "open") return true;
  if (kind === "yesno") return gold === "yes" || gold === "no";
  return choices
    ? goldLetter({ gold, choices: { texts: choices } }, "letter") === gold
    : /^[A-Z]$/.test(gold);
}

function turnsOf({ question, rounds }: DebateLine): Turn[] {
  return rounds.flatMap((replies, round) => {
    const read = assumedReading(question, rounds[round - 1]?.filter((reply) => reply !== null) ?? []);
    return replies.flatMap((reply, debater) =>
      reply
        ? [{ round, debater, call: Call.safeParse(reply).data ?? importedCall(reply.text, read, reply) }]
        : [],
    );
  });
}
