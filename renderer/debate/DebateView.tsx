import { CircleAlert } from "lucide-react";
import { memo } from "react";
import type { CaseFilter } from "../../main/api/contract";
import { EmptyState } from "../components/EmptyState";
import { useEngine } from "../engine/useEngine";
import { blindLanes } from "../labels/blindLanes";
import { LabelPanel } from "../labels/LabelPanel";
import { useBlind } from "../labels/useLabelling";
import { chooseLanes } from "./chooseLanes";
import { LoadedDebate } from "./LoadedDebate";
import { usePreferences } from "./usePreferences";

const NONE: string[] = [];

interface DebateViewProps {
  id: string;
  /** The debate after it, to be made ready. */
  nextId?: string | null;
  /** Methods that must be among its lanes. */
  pinned?: string[];
  /** The list that it is one of. */
  filter?: CaseFilter;
}

/** One debate, round by round, with the labels beside it. */
export const DebateView = memo(function DebateView({
  id,
  nextId,
  pinned = NONE,
  filter = {},
}: DebateViewProps) {
  const { data, error } = useEngine("debate.get", { debate: id }, { keepPrevious: true, quiet: true });
  const next = useEngine("debate.get", nextId ? { debate: nextId } : null, { quiet: true }).data;
  const blind = useBlind();
  const chosen = usePreferences((preferences) => preferences.lanes);
  if (data) {
    const hidden = blind ? blindLanes(data, chooseLanes(data, chosen, pinned), pinned) : null;
    return (
      <LoadedDebate
        key={String(blind)}
        next={next}
        debate={hidden?.debate ?? data}
        pinned={hidden?.methods.map(({ name }) => name) ?? pinned}
        aside={({ lanes, ...view }) => {
          const methods = hidden?.methods ?? lanes.map(({ name }) => ({ method: name, name }));
          return (
            <LabelPanel key={`labels ${data.id}`} shown={{ ...view, methods, pinned }} filter={filter} />
          );
        }}
      />
    );
  }
  return (
    error && (
      <EmptyState icon={CircleAlert} title="This debate could not be read">
        {error.message}
      </EmptyState>
    )
  );
});
