import { GitCompareArrows } from "lucide-react";
import { Fragment } from "react";
import { runCommand } from "../../commands/useCommand";
import { Button } from "../../components/Button";
import { EmptyState } from "../../components/EmptyState";
import { Facts } from "../../components/Facts";
import { formatCount, formatNumber } from "../../components/format";
import { Notice } from "../../components/Notice";
import { useEngine } from "../../engine/useEngine";
import { realRuns } from "../../runs/overview";
import { PairPicker } from "../PairPicker";
import { Panel } from "../Panel";
import { changeView, type Figures, useView } from "../view";
import { namesAre } from "../wording";
import { type Comparison, MethodPairs } from "./MethodPairs";
import "./twoRuns.css";

export function TwoRuns({ scope }: Figures) {
  const overview = useEngine("study.overview", {}).data;
  const runs = overview ? realRuns(overview) : [];
  const { runs: picked } = useView();
  const known = [picked?.a, picked?.b, ...(scope.runs ?? []), ...runs.map(({ id }) => id)];
  const [a, b] = new Set(known.filter((id) => runs.some((run) => run.id === id)));
  const { benchmarks } = scope;
  const { data, isPlaceholderData } = useEngine("compare.runs", a && b ? { a, b, benchmarks } : null, {
    keepPrevious: true,
  });
  if (!overview) return null;
  if (!a || !b) {
    const newRun = <Button onPress={() => runCommand("newRun")}>New run</Button>;
    return (
      <EmptyState icon={GitCompareArrows} title="This needs a second run" actions={newRun}>
        Record one on the same questions, with one setting changed. Each method is then tested against itself,
        question by question.
      </EmptyState>
    );
  }

  const options = runs.map(({ id, name }) => ({ value: id, label: name }));
  const nameOf = (run: string) => runs.find(({ id }) => id === run)?.name;
  // A saved picture has no pickers, so the hint names the runs.
  const hint = `Each method in run A (${nameOf(a)}) against itself in run B (${nameOf(b)}), paired by question.`;

  return (
    <Panel title="Two runs" hint={hint}>
      <div className="run-pickers">
        <PairPicker
          things="runs"
          labels={{ a: "Run A", b: "Run B" }}
          options={options}
          value={{ a, b }}
          onChange={(runs) => changeView({ runs })}
        />
      </div>
      {data?.pairs === 0 ? (
        <Notice>These runs have finished no question in common that has a gold answer.</Notice>
      ) : (
        data && (
          <div className="stack" inert={isPlaceholderData}>
            <Account {...data} />
            <MethodPairs comparison={data} benchmarks={benchmarks} />
          </div>
        )
      )}
    </Panel>
  );
}

function Account({ a, b, pairs, censored, tokensEstimated, differences, methods }: Comparison) {
  const ahead = (finding: string, run: string) => {
    const rows = methods.filter((row) => row.finding === finding);
    return rows.length > 0 && `${namesAre(rows)} more accurate in run ${run}.`;
  };
  const findings = [ahead("better", "A"), ahead("worse", "B")].filter(Boolean).join(" ");
  const settings = (differences ?? []).map(({ setting, a, b }) => [
    setting,
    <Fragment key={setting}>
      {a} <span className="muted">in A,</span> {b} <span className="muted">in B</span>
    </Fragment>,
  ]);
  return (
    <>
      <p>
        <strong>
          {findings || "These debates do not show that any method is more accurate in either run."}
        </strong>{" "}
        <span className="muted">
          {formatCount(pairs, "pair")} of debates; exact McNemar tests, Holm-corrected, at 5%.
          {a.unpaired + b.unpaired > 0 &&
            ` ${formatNumber(a.unpaired)} of A and ${formatNumber(b.unpaired)} of B have no partner, and are left out.`}
          {censored > 0 && ` In ${formatCount(censored, "pair")} a debate was stopped before its horizon.`}
          {tokensEstimated && " Token counts are estimates."}
        </span>
      </p>
      {settings.length > 0 && (
        <div className="small">
          <Facts label="Settings that differ" facts={Object.fromEntries(settings)} />
        </div>
      )}
    </>
  );
}
