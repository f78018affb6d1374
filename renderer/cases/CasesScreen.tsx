import { usePrefetchQuery, useQuery } from "@tanstack/react-query";
import { CircleAlert, EyeOff, FileOutput, ListChecks, ListFilter, Maximize2, Tags } from "lucide-react";
import { useCallback, useMemo } from "react";
import type { CaseFilter } from "../../main/api/contract";
import { navigate, useLocation } from "../app/navigation";
import { CommandButton } from "../commands/CommandButton";
import { runCommand, useCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { EmptyState } from "../components/EmptyState";
import { formatCount, formatNumber } from "../components/format";
import { Screen } from "../components/Screen";
import { AddDebates } from "../debate/AddDebates";
import { DebateSteps } from "../debate/DebateSteps";
import { DebateView } from "../debate/DebateView";
import { useStepping } from "../debate/useStepping";
import { useEngine } from "../engine/useEngine";
import { useLabelling } from "../labels/useLabelling";
import { useQueues } from "../labels/useLabelNames";
import { CaseList, usePageQuery } from "./CaseList";
import { FilterChips, FilterMenus } from "./FilterBar";
import { methodsIn } from "./methodsIn";
import { SearchBox } from "./SearchBox";
import { useViewAfterList } from "./useViewAfterList";
import "./cases.css";

const EVERYTHING: CaseFilter = {};
const USUAL_METHODS = ["untrained", "trained", "policy", "vote"];

const setFilter = (filter: CaseFilter, replace = false) => navigate({ screen: "cases", filter }, { replace });

export function CasesScreen() {
  const { filter = EVERYTHING, debate } = useLocation("cases");
  const select = useCallback(
    (id: string) => navigate({ screen: "cases", filter, debate: id }, { replace: true }),
    [filter],
  );
  const { data: around, error: filterError, isPlaceholderData } = useStepping(filter, debate, select);
  const overview = useEngine("study.overview", {}).data;
  const { blind, open: labelling } = useLabelling();
  const queue = useQueues()?.find(({ id }) => id === filter.queue);
  useCommand("openCase", debate && !blind ? () => navigate({ screen: "debate", debate }) : null);

  const queued = queue?.filter;
  const pinned = useMemo(() => methodsIn({ ...queued, ...filter }), [queued, filter]);
  const usual = USUAL_METHODS.filter((name) => overview?.methods.includes(name)).slice(0, 2);
  const pageQuery = usePageQuery(filter, blind ? [] : pinned.length > 0 ? pinned : usual);
  usePrefetchQuery(pageQuery(0));
  const firstPage = useQuery(pageQuery(0));
  const error = filterError ?? firstPage.error;
  const id = debate ?? (isPlaceholderData ? undefined : around?.next);
  const nextId = debate && !isPlaceholderData ? around?.next : undefined;
  const view = useViewAfterList(firstPage.isPending ? null : id, nextId, pinned, filter);
  const shown = id || (isPlaceholderData && around?.total) ? view : undefined;

  return (
    <Screen
      title="Cases"
      toolbar={
        blind ? (
          <Button icon={EyeOff} onPress={() => runCommand("blind")}>
            Leave blind mode
          </Button>
        ) : (
          <FilterMenus filter={filter} onChange={setFilter} />
        )
      }
      actions={
        <>
          <CommandButton id="labelPanel" icon={Tags} aria-pressed={labelling} />
          <CommandButton id="queues" icon={ListChecks} />
          <CommandButton id="export" icon={FileOutput} />
          <CommandButton id="openCase" icon={Maximize2} />
        </>
      }
      fill
    >
      <div className="cases">
        <div className="stack cases-head">
          <SearchBox
            search={filter.search ?? ""}
            // One search is one step back, however many keys it took.
            onSearch={(search) =>
              setFilter({ ...filter, search: search || undefined }, Boolean(filter.search))
            }
          />
          <FilterChips filter={filter} onChange={setFilter} />
          <p className="row small numeric">
            <output className="spacer" aria-label="Debates found">
              {around && formatCount(around.total, "debate")}
            </output>
            {around && overview && around.total < overview.debates && (
              <span className="muted">{formatNumber(overview.debates)} in the study</span>
            )}
          </p>
          {around?.index != null && (
            <div className="row case-place">
              <DebateSteps index={around.index} total={around.total} />
            </div>
          )}
        </div>
        {!error && around && around.total > 0 && (
          <CaseList
            key={String(blind)}
            filter={filter}
            total={around.total}
            pageQuery={pageQuery}
            selected={{ debate, index: around.index }}
            onSelect={select}
          />
        )}
      </div>
      {error ? (
        <EmptyState
          icon={CircleAlert}
          title={filterError ? "These filters cannot be applied" : "The list could not be read"}
        >
          {blind ? "Leave blind mode to see why." : error.message}
        </EmptyState>
      ) : shown ? (
        (queue || !filter.queue) && <DebateView {...shown} />
      ) : (
        !id && around && overview && <NoCases filtered={overview.debates > 0} />
      )}
    </Screen>
  );
}

function NoCases({ filtered }: { filtered: boolean }) {
  return filtered ? (
    <EmptyState
      icon={ListFilter}
      title="No debate matches"
      actions={<Button onPress={() => setFilter({})}>Clear the filters</Button>}
    >
      Remove a filter, or search for other words.
    </EmptyState>
  ) : (
    <EmptyState icon={ListFilter} title="No debates yet" actions={<AddDebates />}>
      Record a run or import debates, and each will be listed here with its outcome.
    </EmptyState>
  );
}
