import { listQuestions } from "../../study/questions";
import { listRuns } from "../../study/runs";
import { type Exporter, rowWriters, type Source } from "./exporter";

/** Only the verdicts that enter the figures, so that counting the rows gives the tables. */
function* rows({ open, debates }: Source) {
  const runs = new Map(listRuns(open.study).map(({ id, name }) => [id, name]));
  const golds = new Map(listQuestions(open.study).map(({ id, gold }) => [id, gold]));
  const methods = open.methods(debates).map((method) => [method.name, open.verdicts.of(method)] as const);
  for (const debate of debates) {
    const { id, runId, benchmark, questionId } = debate;
    const about = { debate: id, run: runs.get(runId), benchmark, questionId, gold: golds.get(questionId) };
    for (const [method, verdictOf] of methods) {
      const verdict = verdictOf(debate);
      if (verdict) yield { ...about, method, answered: verdict.answer !== null, ...verdict };
    }
  }
}

export const verdicts: Exporter = {
  noun: "verdict",
  about: "A row for each debate and method: where it stopped, its answer, the outcome and the cost.",
  writers: rowWriters(rows, [
    "debate",
    "run",
    "benchmark",
    "questionId",
    "gold",
    "method",
    "answered",
    "round",
    "answer",
    "tie",
    "tokens",
    "right",
    "covered",
    "coveredAtHorizon",
    "outcome",
    "tooEarly",
    "overDeliberated",
    "cutShort",
    "malformed",
    "troubled",
  ]),
};
