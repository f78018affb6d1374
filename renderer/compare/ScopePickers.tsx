import { ChevronDown } from "lucide-react";
import { Separator } from "react-aria-components";
import type { Scope } from "../../main/api/contract";
import { Button } from "../components/Button";
import { Checkbox } from "../components/Checkbox";
import { formatCount } from "../components/format";
import { Menu, MenuItem } from "../components/Menu";
import type { Option } from "../components/Select";
import { type Overview, realRuns } from "../runs/overview";
import { changeView } from "./view";

export function ScopePickers({ study, scope }: { study: Overview; scope: Scope }) {
  const runs = realRuns(study);
  const narrow = (change: Scope) => changeView({ scope: { ...scope, ...change } });
  return (
    <>
      <SomeOf
        noun="run"
        options={runs.map(({ id, name, debates }) => ({
          value: id,
          label: name,
          detail: formatCount(debates, "debate"),
        }))}
        chosen={scope.runs}
        onChange={(chosen) => narrow({ runs: chosen })}
      />
      <SomeOf
        noun="benchmark"
        options={study.benchmarks.map((name) => ({ value: name, label: name }))}
        chosen={scope.benchmarks}
        onChange={(chosen) => narrow({ benchmarks: chosen })}
      />
      <span className="compare-option" title="Only the debates on which every method has a verdict">
        <Checkbox isSelected={scope.common ?? false} onChange={(on) => narrow({ common: on || undefined })}>
          Same debates only
        </Checkbox>
      </span>
    </>
  );
}

interface SomeOfProps {
  noun: string;
  options: Option<string>[];
  /** Undefined for all. */
  chosen: string[] | undefined;
  onChange: (chosen: string[] | undefined) => void;
}

/** No run or benchmark can have a number for its key. */
const ALL = 0;

function SomeOf({ noun, options, chosen, onChange }: SomeOfProps) {
  const only = chosen?.length === 1 && options.find(({ value }) => value === chosen[0]);
  const summary = only ? only.label : chosen ? formatCount(chosen.length, noun) : `All ${noun}s`;
  const trigger = (
    <Button className="scope-picker" aria-label={`Choose ${noun}s: ${summary}`}>
      <span className="truncate">{summary}</span>
      <ChevronDown aria-hidden className="muted" />
    </Button>
  );
  return (
    <Menu
      trigger={trigger}
      selectionMode="multiple"
      escapeKeyBehavior="none"
      selectedKeys={chosen ?? [ALL]}
      onSelectionChange={(keys) => {
        const picked = keys === "all" ? [] : [...keys].filter((key) => typeof key === "string");
        onChange(picked.length === 0 || (chosen && keys !== "all" && keys.has(ALL)) ? undefined : picked);
      }}
    >
      <MenuItem id={ALL}>{`All ${noun}s`}</MenuItem>
      <Separator />
      {options.map(({ value, label, detail }) => (
        <MenuItem key={value} id={value} detail={detail}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
