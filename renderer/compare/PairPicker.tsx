import { ArrowLeftRight } from "lucide-react";
import { useCommand } from "../commands/useCommand";
import { IconButton } from "../components/Button";
import { type Option, Select } from "../components/Select";

export interface Pair {
  a: string;
  b: string;
}

interface PairPickerProps {
  /** What is picked, in the plural. */
  things: string;
  labels: Pair;
  hideLabel?: boolean;
  options: Option<string>[];
  value: Pair;
  onChange(pair: Pair): void;
}

/** Two selects that never hold the same thing: picking the other's swaps them. */
export function PairPicker({ things, labels, value: { a, b }, onChange, ...select }: PairPickerProps) {
  const swap = () => onChange({ a: b, b: a });
  const pick = (pair: Pair) => (pair.a === pair.b ? swap() : onChange(pair));
  useCommand("swapPair", swap);
  return (
    <>
      <Select {...select} label={labels.a} value={a} onChange={(a) => pick({ a, b })} />
      <IconButton icon={ArrowLeftRight} label={`Swap the two ${things}`} onPress={swap} />
      <Select {...select} label={labels.b} value={b} onChange={(b) => pick({ a, b })} />
    </>
  );
}
