import { formatCount } from "../../analysis/figureText";
import { isRight } from "../../analysis/gradedDebate";
import { debateLineOf } from "../../formats/debates/debateLineOf";
import { csv } from "../../formats/output/csv";
import { jsonLines } from "../../formats/output/jsonLines";
import { correctedQuestion } from "../../moderation/gradeRecord";
import { branchLink, withBranches } from "../../study/branches";
import { readDebate } from "../../study/debates";
import { provenanceWriter } from "../../study/provenance";
import { listRuns } from "../../study/runs";
import { casePage } from "./casePage";
import { type Exporter, type Source, tallied } from "./exporter";

function* ended({ open, debates }: Source, { prompts = false } = {}) {
  const runs = new Map(listRuns(open.study).map((run) => [run.id, run]));
  for (const graded of debates) {
    const run = runs.get(graded.runId);
    if (run && graded.status !== "open")
      yield { graded, run, record: readDebate(open.study, graded.seq, { prompts }) };
  }
}

function* lines(source: Source) {
  const provenanceOf = provenanceWriter(source.open.study);
  for (const { graded, run, record } of ended(source, { prompts: true })) {
    const { format, preamble } = run.spec.kind === "imported" ? run.spec : { format: "moot", preamble: null };
    yield debateLineOf(
      { name: run.name, format, preamble },
      {
        question: { ...correctedQuestion(record), benchmark: record.benchmark },
        turns: record.turns,
        censored: record.status === "stopped",
        illustration: record.origin === "illustration" || undefined,
        branch: branchLink(source.open.study, record),
        record: provenanceOf(graded.seq, record, run),
      },
    );
  }
}

function* turnRows(source: Source, tally: () => void) {
  for (const { graded, run, record } of tallied(ended(source), tally)) {
    const { id: questionId, text: question, choices, gold } = correctedQuestion(record);
    const { id: debate, benchmark, origin } = record;
    for (const { round, debater, call } of record.turns) {
      const reply = graded.rounds[round]?.find((reply) => reply.debater === debater);
      const answer = reply?.answer ?? null;
      yield {
        ...{ debate, run: run.name, benchmark, origin, questionId, question, choices, gold, round, debater },
        ...{
          answered: answer !== null,
          answer,
          right: reply && graded.hasGold ? isRight(graded, reply) : null,
        },
        ...call,
        model: call.model?.name,
        tokensEstimated: call.tokensEstimated ?? false,
      };
    }
  }
}

const TURN_COLUMNS = [
  ...(["debate", "run", "benchmark", "origin", "questionId", "question", "choices", "gold"] as const),
  ...(["round", "debater", "model", "answered", "answer", "right", "finish"] as const),
  ...(["inputTokens", "outputTokens", "tokensEstimated", "seed", "text", "thinking", "writtenBy"] as const),
];

export const debates: Exporter = {
  noun: "debate",
  about:
    "JSON Lines holds all about each that has ended, branches too, and imports again. CSV has a row for each reply. A web page shows them as the app does, and needs no network.",
  writers: {
    async *jsonl(source, tally) {
      const { study, grades } = source.open;
      const debates = withBranches(study, source.debates, await grades.branches());
      yield* jsonLines(tallied(lines({ ...source, debates }), tally));
    },
    csv: (source, tally) => csv(TURN_COLUMNS, turnRows(source, tally)),
    html: casePage,
  },
  leftOut({ debates }, format) {
    const open = debates.filter(({ status }) => status === "open").length;
    return open > 0 && format !== "html" && `Left out ${formatCount(open, "debate")} still being recorded.`;
  },
};
