import { Check, ChevronDown } from "lucide-react";
import {
  Select as AriaSelect,
  Button,
  ListBox,
  ListBoxItem,
  Popover,
  SelectValue,
} from "react-aria-components";
import { Field, type FieldProps } from "./Field";
import "./overlays.css";

export interface Option<T> {
  value: T;
  label: string;
  detail?: string;
  isDisabled?: boolean;
}

interface SelectProps<T> extends FieldProps {
  options: readonly Option<T>[];
  value: T | null;
  onChange: (value: T) => void;
  placeholder?: string;
  isDisabled?: boolean;
}

export function Select<T extends string | number>(props: SelectProps<T>) {
  const { label, hideLabel, description, options, onChange, ...rest } = props;
  return (
    // It opens while its options are still on their way, and then fills.
    <AriaSelect
      allowsEmptyCollection
      {...rest}
      className="field"
      onChange={(value) => value !== null && onChange(value as T)}
    >
      <Field {...{ label, hideLabel, description }}>
        <Button className="input select">
          <SelectValue className="truncate">
            {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
          </SelectValue>
          <ChevronDown aria-hidden className="muted" />
        </Button>
      </Field>
      <Popover className="popover" offset={4}>
        <ListBox className="options">
          {options.map(({ value, label, detail, isDisabled }) => (
            <ListBoxItem key={value} id={value} textValue={label} isDisabled={isDisabled} className="option">
              {({ isSelected }) => (
                <>
                  <span className="truncate">{label}</span>
                  <span className="option-detail truncate">{detail}</span>
                  <Check aria-hidden opacity={isSelected ? 1 : 0} />
                </>
              )}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
