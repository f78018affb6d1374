import type { CSSProperties } from "react";
import { Button } from "./Button";
import { Checkbox } from "./Checkbox";
import type { Option } from "./Select";
import "./CheckList.css";

interface CheckListProps {
  label: string;
  options: readonly Option<string>[];
  value: readonly string[];
  /** In the order of the options. */
  onChange: (value: string[]) => void;
  columns?: number;
}

const FEW = 3;

export function CheckList({ label, options, value, onChange, columns = 1 }: CheckListProps) {
  const all = options.map((option) => option.value);
  const tickable = options.filter(({ isDisabled }) => !isDisabled).map((option) => option.value);
  const toggle = (toggled: string, on: boolean) =>
    onChange(all.filter((it) => (it === toggled ? on : value.includes(it))));
  return (
    <fieldset className="check-list" data-columns={columns} style={{ "--columns": columns } as CSSProperties}>
      <legend className="field-label">{label}</legend>
      {options.length > FEW && (
        <Button variant="ghost" size="small" onPress={() => onChange(value.length > 0 ? [] : tickable)}>
          {value.length > 0 ? "Untick all" : "Tick all"}
        </Button>
      )}
      <div>
        {options.map((option) => (
          <Checkbox
            key={option.value}
            isSelected={value.includes(option.value)}
            isDisabled={option.isDisabled}
            onChange={(on) => toggle(option.value, on)}
          >
            <span className="truncate">{option.label}</span>
            {option.detail && <span className="check-detail truncate numeric">{option.detail}</span>}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}
