import type { Question } from "../../debate/question";
import { type Problem, quote } from "../problem";
import type { Draft } from "./buildQuestions";

/** Marks that cannot be separating thousands. */
const DECIMAL_COMMA = /^[-+]?(0,\d+|[\d.]+,(\d\d?|\d{4,}))%?$/;
const DECIMAL_POINT = /\.(\d\d?|\d{4,})$/;

/** In a file with decimal commas, the gold answer `1.200,5` is 1200.5. */
export function goldWithPoint({ kind, gold }: Question): string | null {
  if (kind !== "open" || !gold || !/^[-+]?[\d., ]+%?$/.test(gold)) return gold;
  return gold.replace(/\.(?=\d{3}(?!\d))/g, "").replace(/^([^,]*),(?=\d+%?$)/, "$1.");
}

/** `3,5` may be a number or a list, unless another row shows that the file writes a decimal point. */
export function doubtfulCommas(questions: readonly (Question | null)[], drafts: readonly Draft[]): Problem[] {
  const golds = questions.map((question) => (question?.kind === "open" && question.gold) || "");
  const draft = drafts[golds.findIndex((gold) => DECIMAL_COMMA.test(gold))];
  if (!draft || golds.some((gold) => DECIMAL_POINT.test(gold))) return [];
  const cause = `gold ${quote(String(draft.gold))} may have a decimal comma. Settle it with --decimal-mark comma or --decimal-mark point.`;
  return [{ line: draft.line, cause }];
}
