import type { CaseFilter } from "../../main/api/contract";
import { chipsOf } from "../cases/chipsOf";
import { CheckList } from "../components/CheckList";
import { formatCount, formatNumber } from "../components/format";
import { Segmented } from "../components/Segmented";
import { useEngine } from "../engine/useEngine";
import { useCodebook, useQueues } from "../labels/useLabelNames";
import { ScopeFields } from "../runs/forms/ScopeFields";
import type { Overview } from "../runs/overview";
import type { ExportStart } from "./exporting";

/** What the engine is asked for. A table takes whole runs and benchmarks, and questions go by their set. */
export function selectionOf({ what, filter = {}, debate, alone }: ExportStart): {
  filter: CaseFilter;
  ids?: string[];
} {
  const { runs, benchmarks, common } = filter;
  if (what === "table") return { filter: { runs, benchmarks, common } };
  if (what === "questions") return { filter: { benchmarks } };
  return debate && alone ? { filter: {}, ids: [debate] } : { filter };
}

interface WhichDebatesProps {
  overview: Overview;
  draft: ExportStart;
  onChange: (change: Partial<ExportStart>) => void;
}

export function WhichDebates({ overview, draft, onChange }: WhichDebatesProps) {
  const { filter, ids } = selectionOf(draft);
  const total = useEngine("cases.around", { filter: draft.filter }, { keepPrevious: true, quiet: true }).data
    ?.total;
  const names = { ...overview, codebook: useCodebook(), queues: useQueues() };

  const narrow = (scope: typeof filter) => onChange({ filter: { ...draft.filter, ...scope } });

  if (draft.what === "questions") {
    const sets = overview.questionSets.filter(({ withText }) => withText > 0);
    return (
      <CheckList
        label="Question sets"
        options={sets.map(({ name, withText }) => ({
          value: name,
          label: name,
          detail: formatNumber(withText),
        }))}
        value={filter.benchmarks ?? sets.map(({ name }) => name)}
        onChange={(benchmarks) => narrow({ benchmarks })}
      />
    );
  }
  const chips = chipsOf({ ...filter, runs: undefined, benchmarks: undefined }, names);
  return (
    <>
      {draft.debate && draft.what !== "table" && (
        <Segmented
          label="Which debates"
          value={ids ? "one" : "all"}
          options={[
            { value: "one", label: "This debate" },
            { value: "all", label: total === undefined ? "All" : `All ${formatCount(total, "debate")}` },
          ]}
          onChange={(which) => onChange({ alone: which === "one" })}
        />
      )}
      {chips.length > 0 && (
        <p className="small">Only: {chips.map(({ name, value }) => `${name}: ${value}`).join(" · ")}</p>
      )}
      {!ids && <ScopeFields overview={overview} scope={filter} onChange={narrow} />}
    </>
  );
}
