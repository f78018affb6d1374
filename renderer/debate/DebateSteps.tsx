import { ChevronDown, ChevronUp } from "lucide-react";
import { CommandButton } from "../commands/CommandButton";
import { formatNumber } from "../components/format";

/** Where a debate stands in its list, with the buttons that step through it. */
export function DebateSteps({ index, total }: { index: number; total: number }) {
  return (
    <>
      <span className="muted small numeric">
        {formatNumber(index + 1)} of {formatNumber(total)}
      </span>
      <span className="button-group">
        <CommandButton id="previousDebate" icon={ChevronUp} />
        <CommandButton id="nextDebate" icon={ChevronDown} />
      </span>
    </>
  );
}
