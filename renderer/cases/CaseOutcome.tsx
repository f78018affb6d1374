import type { Outcome } from "../../main/api/contract";
import { OutcomeMark } from "../components/OutcomeMark";

export function CaseOutcome({ method, outcome }: { method: string; outcome?: Outcome | null }) {
  return (
    outcome && (
      <span className="case-outcome">
        <OutcomeMark outcome={outcome} glyphOnly /> <span className="truncate">{method}</span>
      </span>
    )
  );
}
