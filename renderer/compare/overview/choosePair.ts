import type { MethodRow } from "../../../main/api/contract";
import type { Pair } from "../PairPicker";

type Named = Pick<MethodRow, "name" | "kind" | "n">;

/** The pair that was picked while both still stand; else the paper's question, or the nearest to it. */
export function choosePair(rows: readonly Named[], picked?: Pair): Pair {
  const has = (name: string | undefined) => rows.some((row) => row.name === name);
  if (picked && has(picked.a) && has(picked.b)) return picked;
  if (has("trained") && has("untrained")) return { a: "trained", b: "untrained" };
  const models = rows.filter(({ kind }) => kind === "model");
  // One that was only tried on a few debates has little to say.
  const widest = models.filter(({ n }) => models.every((other) => other.n <= n)).map(({ name }) => name);
  const moderator = ["trained", "untrained"].find((name) => widest.includes(name)) ?? widest[0];
  // With no model, the question is whether debating helped at all.
  return moderator ? { a: moderator, b: "vote" } : { a: "vote", b: "vote@0" };
}
