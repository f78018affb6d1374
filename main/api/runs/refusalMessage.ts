import { formatCount } from "../../analysis/figureText";
import type { DebateRecord } from "../../debate/record";
import { UserError } from "../../debate/UserError";
import { quote } from "../../formats/problem";
import { sentences } from "../wording";

export interface Refused {
  debate: Pick<DebateRecord, "id" | "question">;
  cause: string;
}

/** Some debates were refused, and all the others are done. */
export class SomeRefused extends UserError {}

const SHOWN = 8;

/** Which of the `tried` debates a server would not go on with, and why. */
export function refusalMessage(refused: readonly Refused[], tried: number): string {
  const others = tried - refused.length;
  const summary = sentences(
    `A server refused a prompt, so ${formatCount(refused.length, "debate")} could not be finished.`,
    others > 0 && `${formatCount(others, "other debate")} ${others === 1 ? "was" : "were"}.`,
    "Trying again asks only for what is missing.",
  );
  const lines = refused
    .slice(0, SHOWN)
    .map(({ debate: { id, question }, cause }) => `${id} ${quote(question.text ?? "")}: ${cause}`);
  const rest = refused.length > SHOWN ? [`…and ${refused.length - SHOWN} more.`] : [];
  return [summary, ...lines, ...rest].join("\n");
}
