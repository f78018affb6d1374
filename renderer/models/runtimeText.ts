import type { Runtime } from "../../main/api/contract";
import { formatCount, formatNumber } from "../components/format";
import { backendName } from "./backendName";

/** What a model really ran on. */
export function runtimeText({
  backend,
  gpuLayers,
  totalLayers,
  slots,
  contextSize,
  endpoint,
}: Runtime): string {
  const tokens = `${formatNumber(contextSize)} tokens`;
  const facts = endpoint
    ? [
        `serving ${endpoint.model}`,
        `${formatCount(slots, "call")} at once`,
        contextSize > 0 && `context of ${tokens}`,
        endpoint.ownSampling && "the server’s own top-k and min-p",
      ]
    : [
        backend !== "cpu" && `${gpuLayers} of ${totalLayers} layers on the GPU`,
        `${formatCount(slots, "slot")} of ${tokens}`,
      ];
  return [backendName(backend), ...facts].filter(Boolean).join(" · ");
}
