import { NumberFields } from "../../components/NumberFields";

export interface Sample {
  sample?: number;
  seed: number;
}

export function SampleFields({ value, onChange }: { value: Sample; onChange: (sample: Sample) => void }) {
  const shared = {
    path: "",
    values: value,
    onChange: (change: Partial<Sample>) => onChange({ ...value, ...change }),
  };
  return (
    <>
      <NumberFields {...shared} labels={{ sample: "Sample" }} placeholder="All" />
      <NumberFields {...shared} labels={{ seed: "Sample’s seed" }} />
    </>
  );
}
