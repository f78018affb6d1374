import { Tags } from "lucide-react";
import { runCommand } from "../commands/useCommand";
import { Panel } from "../compare/Panel";
import { changeView, type Figures, useView } from "../compare/view";
import { Button } from "../components/Button";
import { EmptyState } from "../components/EmptyState";
import { formatCount } from "../components/format";
import { Notice } from "../components/Notice";
import { Segmented } from "../components/Segmented";
import { Select } from "../components/Select";
import { useEngine } from "../engine/useEngine";
import { type Column, type Counts, LabelBars } from "./LabelBars";

export interface LabelChartView {
  author?: string;
  /** Every verdict counts, not only the wrong ones. */
  everyVerdict?: boolean;
  /** Whose counts are split by benchmark. */
  method?: string;
}

// No name has a control character.
const ANY = "\n";
const ALL_DEBATES = "All debates";
const VERDICTS = [
  { value: "wrong", label: "Wrong verdicts" },
  { value: "all", label: "All verdicts" },
];

/** Compare's tab of label counts. */
export function LabelChart({ scope }: Figures) {
  const view = useView().labels ?? {};
  const set = (change: LabelChartView) => changeView({ labels: { ...view, ...change } });
  const { author } = view;
  const measure = view.everyVerdict ? undefined : "wrong";
  const query = useEngine("labels.counts", { scope, author, measure }, { keepPrevious: true });
  const overview = useEngine("labels.overview", {}).data;
  if (!query.data || !overview) return null;
  const { codebook, all, methods, disputed } = query.data;

  const waiting = overview.waiting > 0 && (
    <Notice>
      {formatCount(overview.waiting, "imported label record")} not counted: this study lacks the debates.
    </Notice>
  );
  if (all.looked === 0 && !author) {
    const actions = (
      <>
        <Button variant="primary" onPress={() => runCommand("labelPanel")}>
          Label in Cases
        </Button>
        <Button onPress={() => runCommand("importLabels")}>Import a colleague’s labels</Button>
      </>
    );
    return (
      <>
        {waiting}
        <EmptyState icon={Tags} title="No labels on these debates yet" actions={actions}>
          Filter Cases to a method’s failures, and give each its cause with one key.
        </EmptyState>
      </>
    );
  }

  const columnOf = ({ method, ...tally }: Counts["all"]): Column => ({
    ...tally,
    title: method ?? ALL_DEBATES,
    filter: { ...scope, ...(method === null ? { standing: "counted" } : { verdict: { method, measure } }) },
    by: { author, method: method ?? undefined },
  });
  const whose = author ? `Labels by ${author}` : "Labels by anyone";
  const verdicts = measure ? "wrong verdicts" : "verdicts";
  const split = methods.find(({ method }) => method === view.method) ?? all;
  const whole = columnOf(split);
  const benchmarks = split.benchmarks
    .filter(({ looked }) => looked > 0)
    .map(({ benchmark, ...tally }) => ({
      ...{ ...whole, ...tally, title: benchmark },
      filter: { ...whole.filter, benchmarks: [benchmark] },
    }));

  return (
    <div className="stack">
      <div className="row compare-option">
        <Segmented
          label="Verdicts"
          options={VERDICTS}
          value={measure ?? "all"}
          onChange={(to) => set({ everyVerdict: to === "all" })}
        />
        <Select
          label="Whose labels"
          hideLabel
          value={author ?? ANY}
          options={[
            { value: ANY, label: "By anyone, as settled" },
            ...overview.authors.map((value) => ({ value, label: `By ${value}` })),
          ]}
          onChange={(to) => set({ author: to === ANY ? undefined : to })}
        />
        <span className="spacer" />
        <Button onPress={() => runCommand("importLabels")}>Import labels</Button>
        <Button onPress={() => runCommand("agreement")}>Agreement</Button>
      </div>
      {waiting}
      {!author && disputed > 0 && (
        <Notice tone="warning">
          Authors disagree on {formatCount(disputed, "debate")}. Until a label is settled, it counts if anyone
          gave it.
        </Notice>
      )}
      <Panel
        title="Labels by method"
        hint={`${whose}, of the ${verdicts} looked at. One counts for a method if it is on its verdict, on the debate, or on a round up to its stop.`}
      >
        <LabelBars
          stale={query.isPlaceholderData}
          codebook={codebook}
          columns={[all, ...methods].map(columnOf)}
        />
      </Panel>
      <Panel
        title="Labels by benchmark"
        hint={`${whose}, of the ${split.method === null ? "debates" : `${verdicts} of ${split.method}`} looked at.`}
        actions={
          <div className="compare-option">
            <Select
              label="Method"
              hideLabel
              value={split.method ?? ANY}
              options={[all, ...methods].map(({ method }) => ({
                value: method ?? ANY,
                label: method ?? ALL_DEBATES,
              }))}
              onChange={(method) => set({ method })}
            />
          </div>
        }
      >
        <LabelBars stale={query.isPlaceholderData} codebook={codebook} columns={benchmarks} />
      </Panel>
    </div>
  );
}
