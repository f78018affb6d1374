import { Check } from "lucide-react";
import { Formula } from "../text/Formula";
import { withFlatMatrices } from "../text/withFlatMatrices";
import "./Answer.css";

export const isTex = (answer: string) => /[\\^]/.test(answer);

export function AnswerText({ answer }: { answer: string }) {
  return isTex(answer) ? <Formula tex={withFlatMatrices(answer)} display={false} source={answer} /> : answer;
}

interface AnswerProps {
  /** Null where none could be read. */
  answer: string | null;
  /** Null where there is no gold answer to go by. */
  right: boolean | null;
  /** It was never given, or came after the stop. */
  faint?: boolean;
}

export function Answer({ answer, right, faint }: AnswerProps) {
  const state = answer === null ? "none" : right ? "right" : "other";
  return (
    <span
      className="answer"
      data-state={state}
      data-faint={faint || undefined}
      title={answer ?? "No answer could be read"}
    >
      {right && <Check aria-hidden strokeWidth={2.75} />}
      <span className="truncate">{answer === null ? "none" : <AnswerText answer={answer} />}</span>
      {answer !== null && right !== null && (
        <span className="visually-hidden">{right ? ", right" : ", wrong"}</span>
      )}
    </span>
  );
}
