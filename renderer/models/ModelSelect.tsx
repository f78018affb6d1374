import { formatBytes } from "../components/format";
import { Select } from "../components/Select";
import { type Model, useModels } from "./useModels";

interface ModelSelectProps {
  label: string;
  /** A ref, or empty for the choice that `none` names. */
  value: string;
  onChange: (ref: string) => void;
  kind?: Model["kind"];
  none?: string;
}

const NONE = "none";

function detailOf({ state, fit, sizeBytes, downloadBytes = sizeBytes, endpoint }: Model): string {
  if (endpoint) return `on ${new URL(endpoint.url).host}`;
  if (fit === "no") return "too large for this machine";
  return state === "ready" ? "ready" : `${sizeBytes > 0 ? formatBytes(downloadBytes) : "to"} download`;
}

export function ModelSelect({ label, value, onChange, kind = "model", none }: ModelSelectProps) {
  const { models, adapters } = useModels();
  const options = (kind === "model" ? models : adapters).map((model) => ({
    value: model.ref,
    label: model.name,
    detail: detailOf(model),
  }));
  return (
    <Select
      label={label}
      placeholder={options.length > 0 ? "Choose a model" : "Looking for models…"}
      options={none ? [{ value: NONE, label: none }, ...options] : options}
      value={value || (none ? NONE : null)}
      onChange={(ref) => onChange(ref === NONE ? "" : ref)}
    />
  );
}
