import type { MethodRow } from "../../../main/api/contract";
import type { Pair } from "../PairPicker";

type Named = Pick<MethodRow, "name" | "kind">;

/** The pair that was picked while both still stand; else the paper's question, or the nearest to it. */
export function choosePair(rows: readonly Named[], picked?: Pair): Pair {
  const has = (name: string | undefined) => rows.some((row) => row.name === name);
  if (picked && has(picked.a) && has(picked.b)) return picked;
  if (has("trained") && has("untrained")) return { a: "trained", b: "untrained" };
  const moderator = ["trained", "untrained"].find(has) ?? rows.find(({ kind }) => kind === "model")?.name;
  // With no model, the question is whether debating helped at all.
  return moderator ? { a: moderator, b: "vote" } : { a: "vote", b: "vote@0" };
}
