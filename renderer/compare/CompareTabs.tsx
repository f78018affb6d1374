import { useRef } from "react";
import { Tab as AriaTab, TabList, TabPanel, Tabs } from "react-aria-components";
import type { Scope } from "../../main/api/contract";
import { useCommand } from "../commands/useCommand";
import { usePaging } from "../commands/usePaging";
import { formatCount } from "../components/format";
import { LabelChart } from "../labels/LabelChart";
import { Benchmarks } from "./benchmarks/Benchmarks";
import { CasesLink } from "./CasesLink";
import { CommonNotice } from "./CommonNotice";
import { MeasuresTable } from "./measures/MeasuresTable";
import { Notes } from "./Notes";
import { Overview } from "./overview/Overview";
import { Rounds } from "./rounds/Rounds";
import { TwoRuns } from "./runs/TwoRuns";
import { Threshold } from "./threshold/Threshold";
import { UnevenNotice } from "./UnevenNotice";
import { changeView, currentView, type Report, type Tab, useView } from "./view";

const TABS = {
  overview: { title: "Overview", Page: Overview },
  benchmarks: { title: "By benchmark", Page: Benchmarks },
  measures: { title: "All measures", Page: MeasuresTable },
  rounds: { title: "Rounds", Page: Rounds },
  threshold: { title: "Threshold", Page: Threshold },
  labels: { title: "Labels", Page: LabelChart },
  runs: { title: "Two runs", Page: TwoRuns },
} satisfies Record<Tab, unknown>;

/** Scrolls back to where the screen was left, once late figures have made the page long enough. */
function restoreScroll(content: HTMLDivElement) {
  const top = currentView()?.left?.scrollTop ?? 0;
  const observer = new ResizeObserver(() => {
    const page = content.parentElement;
    page?.scrollTo({ top });
    if (page && page.scrollTop >= top - 1) observer.disconnect();
  });
  observer.observe(content);
  return () => observer.disconnect();
}

interface CompareTabsProps {
  report: Report;
  scope: Scope;
  /** The figures are still the last scope's, so they must not open this one's debates. */
  stale: boolean;
}

export function CompareTabs({ report, scope, stale }: CompareTabsProps) {
  const { tab = "overview" } = useView();
  const { Page } = TABS[tab];
  const page = useRef<HTMLDivElement>(null);
  usePaging(page);
  const tabs = Object.keys(TABS) as Tab[];
  const step = (by: number) => () => changeView({ tab: tabs.at((tabs.indexOf(tab) + by) % tabs.length) });
  useCommand("previousTab", step(-1));
  useCommand("nextTab", step(1));
  // Two runs are compared on their own pairs, of which the pooled table's notes say nothing.
  const pooled = tab !== "runs";
  const runs = [
    ...new Map(
      report.groups.filter(({ counted }) => counted > 0).map(({ run, runName }) => [run, runName]),
    ).values(),
  ];
  return (
    <Tabs className="compare" selectedKey={tab} onSelectionChange={(key) => changeView({ tab: key as Tab })}>
      <div className="compare-tabs">
        <TabList aria-label="Figures">
          {Object.entries(TABS).map(([id, { title }]) => (
            <AriaTab key={id} id={id}>
              {title}
            </AriaTab>
          ))}
        </TabList>
        <p className="muted small truncate" inert={stale}>
          <CasesLink filter={{ ...scope, standing: "counted" }} count={report.counted} about="Counted">
            {formatCount(report.counted, "debate")}
          </CasesLink>
          {runs.length === 1 ? `from ${runs[0]}` : `from ${formatCount(runs.length, "run")}`}. Any figure
          opens its debates.
        </p>
      </div>
      <TabPanel ref={page} key={tab} id={tab} className="compare-page">
        <div ref={restoreScroll} className="compare-content" inert={stale}>
          {pooled &&
            (scope.common ? (
              <CommonNotice report={report} scope={scope} />
            ) : (
              <UnevenNotice report={report} scope={scope} />
            ))}
          <Page report={report} scope={scope} />
          {pooled && <Notes report={report} scope={scope} />}
        </div>
      </TabPanel>
    </Tabs>
  );
}
