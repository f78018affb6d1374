import { ChevronLeft, ChevronRight, Flag, Star } from "lucide-react";
import { memo } from "react";
import type { Lane } from "../../main/api/contract";
import { CommandButton } from "../commands/CommandButton";
import { useCommand } from "../commands/useCommand";
import { Badge } from "../components/Badge";
import { Segmented } from "../components/Segmented";
import { type Debate, flagsOf } from "./debate";
import { type ReplyView, usePreferences } from "./usePreferences";

const VIEWS = [
  { value: "rendered", label: "Rendered" },
  { value: "raw", label: "Raw" },
  { value: "changes", label: "Changes" },
] as const;

const ViewSwitch = memo(function ViewSwitch() {
  const view = usePreferences((preferences) => preferences.view);
  const show = (chosen: ReplyView) => usePreferences.setState({ view: chosen });
  useCommand("toggleRaw", () => show(view === "raw" ? "rendered" : "raw"));
  useCommand("toggleChanges", () => show(view === "changes" ? "rendered" : "changes"));
  return <Segmented label="Show replies as" options={VIEWS} value={view} onChange={show} />;
});

export function RoundBar({ debate, round, followed }: { debate: Debate; round: number; followed?: Lane }) {
  return (
    <div className="row round-bar">
      <h2 aria-live="polite">Round {round}</h2>
      <span className="button-group">
        <CommandButton id="previousRound" icon={ChevronLeft} />
        <CommandButton id="nextRound" icon={ChevronRight} />
      </span>
      <div className="row spacer round-badges">
        {followed && !followed.alone && followed.steps[round]?.decision === "after" && (
          <Badge>After {followed.name} stopped</Badge>
        )}
        {round === debate.firstRight && (
          <Badge tone="success" icon={Star}>
            Gold first appears
          </Badge>
        )}
        {flagsOf(debate, round).map(({ label, meaning }) => (
          <Badge key={label} tone="warning" icon={Flag} title={meaning}>
            {label}
          </Badge>
        ))}
      </div>
      <ViewSwitch />
    </div>
  );
}
