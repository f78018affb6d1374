import { X } from "lucide-react";
import { memo } from "react";
import type { CaseFilter } from "../../main/api/contract";
import { useCommand } from "../commands/useCommand";
import { useOffers } from "../commands/useOffers";
import { Menu, MenuItem } from "../components/Menu";
import { useEngine } from "../engine/useEngine";
import { LabelFilterMenu } from "../labels/LabelFilterMenu";
import { useBlind } from "../labels/useLabelling";
import { useCodebook, useQueues } from "../labels/useLabelNames";
import { blindChipsOf, chipsOf, listOrNone } from "./chipsOf";
import { filterChanges } from "./filterChanges";
import { entriesOf, flagWords, pairWords, standingWords, verdictWords } from "./filterWords";
import { Nested, trigger } from "./menuParts";

interface FilterProps {
  filter: CaseFilter;
  onChange: (filter: CaseFilter) => void;
}

interface ChoicesProps<T> {
  label: string;
  options: [T, string][];
  chosen: T[] | undefined;
  onChange: (chosen: T[] | undefined) => void;
}

function Choices<T extends string>({ label, options, chosen = [], onChange }: ChoicesProps<T>) {
  return (
    <Menu
      trigger={trigger(label)}
      selectionMode="multiple"
      escapeKeyBehavior="none"
      selectedKeys={chosen}
      onSelectionChange={(keys) =>
        onChange(listOrNone(options.map(([key]) => key).filter((key) => keys === "all" || keys.has(key))))
      }
    >
      {options.map(([key, words]) => (
        <MenuItem key={key} id={key}>
          {words}
        </MenuItem>
      ))}
    </Menu>
  );
}

export const FilterMenus = memo(function FilterMenus({ filter, onChange }: FilterProps) {
  const { methods = [], runs = [], benchmarks = [] } = useEngine("study.overview", {}).data ?? {};
  const set = (change: CaseFilter) => onChange({ ...filter, ...change });
  useOffers(() =>
    filterChanges({ methods, runs, benchmarks }, filter).map(([words, change]) => ({
      title: `Filter: ${words}`,
      run: () => set(change),
    })),
  );
  return (
    <div className="filter-menus">
      <Menu trigger={trigger("Outcome")}>
        {methods.map((method) => (
          <Nested key={method} label={method} method={method}>
            {entriesOf(verdictWords).map(([measure, words]) => (
              <MenuItem key={measure} onAction={() => set({ verdict: { method, measure } })}>
                {words}
              </MenuItem>
            ))}
          </Nested>
        ))}
      </Menu>
      <Menu trigger={trigger("Disagreement")}>
        {methods.map((a) => (
          <Nested key={a} label={a} method={a}>
            {methods
              .filter((b) => b !== a)
              .map((b) => (
                <Nested key={b} label={`and ${b}`} method={b}>
                  {entriesOf(pairWords(a, b)).map(([cell, words]) => (
                    <MenuItem key={cell} onAction={() => set({ pair: { a, b, cell } })}>
                      {words}
                    </MenuItem>
                  ))}
                </Nested>
              ))}
          </Nested>
        ))}
      </Menu>
      <Choices
        label="Run"
        options={runs.map(({ id, name }) => [id, name])}
        chosen={filter.runs}
        onChange={(to) => set({ runs: to })}
      />
      <Choices
        label="Benchmark"
        options={benchmarks.map((name) => [name, name])}
        chosen={filter.benchmarks}
        onChange={(to) => set({ benchmarks: to })}
      />
      <Choices
        label="Flags"
        options={entriesOf(flagWords)}
        chosen={filter.flags}
        onChange={(to) => set({ flags: to })}
      />
      <Menu trigger={trigger("Standing")}>
        {entriesOf(standingWords).map(([standing, words]) => (
          <MenuItem key={standing} onAction={() => set({ standing })}>
            {words}
          </MenuItem>
        ))}
      </Menu>
      <LabelFilterMenu onChange={set} />
    </div>
  );
});

export function FilterChips({ filter, onChange }: FilterProps) {
  const names = { ...useEngine("study.overview", {}).data, codebook: useCodebook(), queues: useQueues() };
  const chips = (useBlind() ? blindChipsOf : chipsOf)(filter, names);
  useCommand("clearFilters", chips.length > 0 && (() => onChange({})));
  if (chips.length === 0) return null;
  return (
    <ul className="filter-chips" aria-label="Filters">
      {chips.map(({ name, value, removal }) => (
        <li key={`${name} ${value}`} className="filter-chip">
          <span className="muted truncate">{name}</span> <span className="truncate">{value}</span>
          <button
            type="button"
            aria-label={`Remove ${name}: ${value}`}
            onClick={() => onChange({ ...filter, ...removal })}
          >
            <X aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}
