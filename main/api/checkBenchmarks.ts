import type { Scope } from "../analysis/caseFilter";
import { UserError } from "../debate/UserError";
import { ILLUSTRATION, listBenchmarks } from "../study/questions";
import type { OpenStudy } from "./OpenStudy";

/** A mistyped benchmark would select nothing, and the work would seem to succeed without it. */
export async function checkBenchmarks(
  open: OpenStudy,
  { benchmarks }: Scope,
  what = "debates",
): Promise<void> {
  if (!benchmarks) return;
  const known = new Set(listBenchmarks(open.study).map(({ name }) => name));
  for (const { benchmark } of await open.grades.all()) known.add(benchmark);
  const absent = benchmarks.find((name) => !known.has(name));
  if (absent === undefined) return;
  known.delete(ILLUSTRATION);
  throw new UserError(`The study has no ${what} of ${absent}. It has: ${[...known].join(", ") || "none"}.`);
}
