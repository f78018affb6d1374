import { useQueries } from "@tanstack/react-query";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef } from "react";
import type { CaseFilter } from "../../main/api/contract";
import { engineQuery } from "../engine/useEngine";
import { useAuthor } from "../labels/useLabelling";
import { CaseRow } from "./CaseRow";

const PAGE = 50;
const ROW_HEIGHT = 76;

/** The query for each page of a list, whose rows show the outcomes of `methods`. The screen shows the first's error. */
export function usePageQuery(filter: CaseFilter, methods: string[]) {
  const author = useAuthor() || undefined;
  return (page: number) =>
    engineQuery("cases.list", { filter, methods, author, offset: page * PAGE, limit: PAGE }, page === 0);
}

interface CaseListProps {
  filter: CaseFilter;
  total: number;
  pageQuery: ReturnType<typeof usePageQuery>;
  selected: { debate: string | undefined; index: number | null };
  onSelect: (debate: string) => void;
}

/** Holds only the pages in view, however long the list. */
export function CaseList({ filter, total, pageQuery, selected, onSelect }: CaseListProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const rows = list.getVirtualItems();
  const pageOf = (index: number) => Math.floor(index / PAGE);
  const pages = [...new Set(rows.map(({ index }) => pageOf(index)))];
  const results = useQueries({ queries: pages.map(pageQuery) });

  useEffect(() => {
    if (selected.index !== null) list.scrollToIndex(selected.index);
  }, [list, selected.index]);

  const loaded = rows.flatMap(({ index, start }) => {
    const item = results[pages.indexOf(pageOf(index))]?.data?.items[index % PAGE];
    return item ? { item, index, start } : [];
  });
  // The last rows stay until the next arrive, so that a new filter does not blank the list.
  const busy = loaded.length === 0;
  const lastLoaded = useRef(loaded);
  const items = busy ? lastLoaded.current : loaded;
  useEffect(() => {
    lastLoaded.current = items;
  });
  const active = items.find(({ item }) => item.id === selected.debate);
  return (
    <div
      ref={scroller}
      className="case-list"
      role="listbox"
      aria-label="Debates"
      aria-busy={busy}
      aria-activedescendant={active && `case-${active.index}`}
      tabIndex={0}
    >
      <div style={{ height: list.getTotalSize() }} />
      {items.map(({ item, index, start }) => (
        // biome-ignore lint/a11y/useFocusableInteractive: focus stays on the list, whose keys are commands.
        <div
          key={index}
          id={`case-${index}`}
          className="case-row"
          role="option"
          aria-selected={item === active?.item}
          aria-posinset={index + 1}
          aria-setsize={total}
          style={{ height: ROW_HEIGHT, top: start }}
          onPointerDown={({ button }) => button === 0 && onSelect(item.id)}
        >
          <CaseRow
            item={item}
            side={filter.runPair && (item.runId === filter.runPair.a ? "Run A" : "Run B")}
          />
        </div>
      ))}
    </div>
  );
}
