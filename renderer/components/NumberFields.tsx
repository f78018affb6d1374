import { NumberField } from "./NumberField";

interface NumberFieldsProps<Key extends string> {
  /** Of the engine's input, up to the key: `setup.`. */
  path: string;
  labels: Record<Key, string>;
  /** Undefined where the field is empty. */
  values: Partial<Record<NoInfer<Key>, number>>;
  /** An emptied field comes as NaN, which the engine refuses, unless `placeholder` says what empty means. */
  onChange: (change: Partial<Record<NoInfer<Key>, number>>) => void;
  placeholder?: string;
}

const EXACT = { useGrouping: false, maximumFractionDigits: 10 };

/** No limits are set here: a field would bend the value to them in silence, where the engine says what is wrong. */
export function NumberFields<Key extends string>(props: NumberFieldsProps<Key>) {
  const { path, labels, values, onChange, placeholder } = props;
  return (Object.keys(labels) as Key[]).map((key) => (
    <NumberField
      key={key}
      name={path + key}
      label={labels[key]}
      placeholder={placeholder}
      formatOptions={EXACT}
      value={values[key] ?? Number.NaN}
      onChange={(value) =>
        onChange({ [key]: placeholder && Number.isNaN(value) ? undefined : value } as typeof values)
      }
    />
  ));
}
