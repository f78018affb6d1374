import { Fold } from "../../components/Fold";
import { NumberFields } from "../../components/NumberFields";
import { Select } from "../../components/Select";
import { useHardware } from "./useHardware";

const GPUS = [
  { value: "auto", label: "Automatic" },
  { value: "off", label: "Off" },
  { value: "cuda", label: "CUDA" },
  { value: "metal", label: "Metal" },
  { value: "vulkan", label: "Vulkan" },
] as const;

const LABELS = { gpuLayers: "GPU layers", slots: "Slots", contextSize: "Context", threads: "Threads" };

export function HardwareFold({ path = "hardware." }: { path?: string }) {
  const { gpu = "auto", ...numbers } = useHardware();
  const overrides = [
    gpu !== "auto" && `GPU ${gpu}`,
    ...Object.entries(LABELS).map(([key, label]) => {
      const value = numbers[key as keyof typeof LABELS];
      return value !== undefined && `${label} ${value}`;
    }),
  ];
  return (
    <Fold title="Hardware" summary={overrides.filter(Boolean).join(" · ") || "Fitted to this machine"}>
      <div className="field-grid" data-columns="3">
        <Select label="GPU" options={GPUS} value={gpu} onChange={(gpu) => useHardware.setState({ gpu })} />
        <NumberFields
          path={path}
          labels={LABELS}
          placeholder="Automatic"
          values={numbers}
          onChange={(change) => useHardware.setState(change)}
        />
      </div>
      <p className="muted small">
        Slots are replies written at once; the context is the tokens that each may hold. None of these starts
        another run.
      </p>
    </Fold>
  );
}
