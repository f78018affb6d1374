import { ChartColumnBig, CircleAlert, FileOutput, Plus } from "lucide-react";
import { useState } from "react";
import type { Scope } from "../../main/api/contract";
import { navigate } from "../app/navigation";
import { CommandButton } from "../commands/CommandButton";
import { useCommand } from "../commands/useCommand";
import { useOffers } from "../commands/useOffers";
import { Button } from "../components/Button";
import { EmptyState } from "../components/EmptyState";
import { Progress } from "../components/Progress";
import { Screen } from "../components/Screen";
import { Select } from "../components/Select";
import { useEngine } from "../engine/useEngine";
import { realRuns } from "../runs/overview";
import { CompareTabs } from "./CompareTabs";
import { MethodsDialog } from "./methods/MethodsDialog";
import { contenders } from "./rows";
import { ScopePickers } from "./ScopePickers";
import { changeView, type Report, useView } from "./view";
import "./compare.css";

const WHOLE_STUDY: Scope = {};

export function CompareScreen() {
  const view = useView();
  const { scope = WHOLE_STUDY } = view;
  const [composing, setComposing] = useState(false);
  const { data: study, error } = useEngine("study.overview", {});
  const reference = study?.methods.find((name) => name === view.reference) ?? "vote";
  const figures = useEngine("compare.report", study ? { scope, reference } : null, {
    keepPrevious: true,
    quiet: true,
  });
  const report = figures.data;
  const narrowed = Object.values(scope).some(Boolean);
  useCommand("composeMethod", study && (() => setComposing(true)));
  useCommand("toggleCommon", () => changeView({ scope: { ...scope, common: !scope.common || undefined } }));
  useCommand("wholeStudy", narrowed && (() => changeView({ scope: undefined })));
  useOffers(() => [
    ...(report ? contenders(report) : []).map(({ name }) => ({
      title: `Test against ${name}`,
      run: () => changeView({ reference: name }),
    })),
    ...(study?.benchmarks ?? []).map((name) => ({
      title: `Show only the benchmark ${name}`,
      run: () => changeView({ scope: { ...scope, benchmarks: [name] } }),
    })),
    ...(study ? realRuns(study) : []).map(({ id, name }) => ({
      title: `Show only the run ${name}`,
      run: () => changeView({ scope: { ...scope, runs: [id] } }),
    })),
  ]);

  if (error && !study) throw error;

  const actions = study && report && report.counted > 0 && (
    <>
      <div className="compare-option row">
        <span aria-hidden>Test against</span>
        <Select
          label="Reference method"
          hideLabel
          value={reference}
          options={report.methods
            .filter(({ name, kind, n }) => kind !== "oracle" && (n > 0 || name === reference))
            .map(({ name }) => ({ value: name, label: name }))}
          onChange={(name) => changeView({ reference: name })}
        />
      </div>
      <Button icon={Plus} onPress={() => setComposing(true)}>
        Methods
      </Button>
      <CommandButton id="export" icon={FileOutput} />
    </>
  );

  return (
    <Screen
      title="Compare"
      fill
      toolbar={study && study.debates > 0 && <ScopePickers study={study} scope={scope} />}
      actions={actions}
    >
      {figures.error ? (
        <EmptyState icon={CircleAlert} title="These figures cannot be shown" actions={<ShowAll />}>
          {figures.error.message}
        </EmptyState>
      ) : !report ? (
        <div className="compare-loading">
          <Progress label="Replaying the methods" value={null} />
        </div>
      ) : report.counted === 0 ? (
        <NothingCounted report={report} narrowed={narrowed} />
      ) : (
        <CompareTabs report={report} scope={scope} stale={figures.isPlaceholderData} />
      )}
      {composing && study && (
        <MethodsDialog study={study} scope={scope} onClose={() => setComposing(false)} />
      )}
    </Screen>
  );
}

function ShowAll() {
  return (
    <Button onPress={() => changeView({ scope: undefined, reference: undefined })}>
      Show the whole study
    </Button>
  );
}

function NothingCounted({ report: { leftOut }, narrowed }: { report: Report; narrowed: boolean }) {
  const next =
    leftOut.recording > 0
      ? "A debate is counted once it has ended. Watch or resume the run in Runs."
      : leftOut.noGold > 0
        ? "These debates have no gold answer, so no verdict can be graded. Add questions with answers in Runs."
        : narrowed
          ? "No debate that counts is in this scope. Widen it to see figures."
          : "Record a run or import debates. Every rule-based method is then replayed over them, with no model.";
  const actions = (
    <>
      {narrowed && <ShowAll />}
      <Button variant="primary" onPress={() => navigate({ screen: "runs" })}>
        Go to Runs
      </Button>
    </>
  );
  return (
    <EmptyState icon={ChartColumnBig} title="Nothing to compare yet" actions={actions}>
      {next}
    </EmptyState>
  );
}
