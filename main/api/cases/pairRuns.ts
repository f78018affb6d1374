import type { CaseFilter } from "../../analysis/caseFilter";
import { debatesInCell, pairByQuestion } from "../../analysis/compareRuns";
import { UserError } from "../../debate/UserError";
import { findRun } from "../../study/runs";
import type { OpenStudy } from "../OpenStudy";

/** Two runs, by name or id, with their debates paired by question. */
export async function pairRuns(open: OpenStudy, keys: { a: string; b: string }, benchmarks?: string[]) {
  const [a, b] = [findRun(open.study, keys.a), findRun(open.study, keys.b)];
  if (a.id === b.id) throw new UserError(`Both name the run ${a.name}. Choose two runs.`);
  return { a, b, ...pairByQuestion(await open.select({ benchmarks }), a.id, b.id) };
}

/** The debates that a case filter starts from, before any test of a single debate. */
export async function casePool(open: OpenStudy, filter: CaseFilter) {
  const { runPair, standing, benchmarks } = filter;
  const inScope = await open.select(filter, { branches: standing === "branch" });
  if (!runPair) return inScope;
  const { pairs } = await pairRuns(open, runPair, benchmarks);
  const verdictOf = open.verdicts.of(open.method(await open.grades.all(), runPair.method));
  const wanted = new Set(inScope.map(({ seq }) => seq));
  return debatesInCell(pairs, verdictOf, runPair.cell).filter(({ seq }) => wanted.has(seq));
}
