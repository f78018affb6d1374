import type { CaseFilter } from "../../main/api/contract";

/** The methods that a list is about. Its rows show their outcomes, and its debates their lanes. */
export function methodsIn({ verdict, pair, runPair }: CaseFilter): string[] {
  return [verdict?.method, pair?.a, pair?.b, runPair?.method].filter((method) => typeof method === "string");
}
