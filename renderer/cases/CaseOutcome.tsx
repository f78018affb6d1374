import type { ComponentProps } from "react";
import { OutcomeMark } from "../components/OutcomeMark";

export function CaseOutcome({
  method,
  outcome,
}: {
  method: string;
  outcome?: ComponentProps<typeof OutcomeMark>["outcome"] | null;
}) {
  return (
    outcome && (
      <span className="case-outcome">
        <OutcomeMark outcome={outcome} glyphOnly /> <span className="truncate">{method}</span>
      </span>
    )
  );
}
