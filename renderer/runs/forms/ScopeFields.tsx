import type { Scope } from "../../../main/api/contract";
import { CheckList } from "../../components/CheckList";
import { formatNumber } from "../../components/format";
import { type Overview, realRuns } from "../overview";
import "./forms.css";

interface ScopeFieldsProps {
  overview: Overview;
  scope: Scope;
  onChange: (scope: Scope) => void;
}

/** Which debates to work on. A list with nothing to choose between is left out. */
export function ScopeFields({ overview, scope, onChange }: ScopeFieldsProps) {
  const runs = realRuns(overview);
  const { benchmarks } = overview;
  const [manyRuns, manySets] = [runs.length > 1, benchmarks.length > 1];
  if (!manyRuns && !manySets) return null;
  return (
    <div className="scope-fields">
      {manyRuns && (
        <CheckList
          label="Runs"
          options={runs.map(({ id, name, debates }) => ({
            value: id,
            label: name,
            detail: formatNumber(debates),
          }))}
          value={scope.runs ?? runs.map(({ id }) => id)}
          onChange={(runs) => onChange({ ...scope, runs })}
        />
      )}
      {manySets && (
        <CheckList
          label="Question sets"
          options={benchmarks.map((name) => ({ value: name, label: name }))}
          value={scope.benchmarks ?? benchmarks}
          onChange={(benchmarks) => onChange({ ...scope, benchmarks })}
        />
      )}
    </div>
  );
}
