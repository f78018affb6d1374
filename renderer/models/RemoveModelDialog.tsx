import { ConfirmDialog } from "../components/ConfirmDialog";
import { formatBytes } from "../components/format";
import { call } from "../engine/call";
import { useJobs } from "../engine/useJobs";
import type { Model } from "./useModels";

export function RemoveModelDialog({ model, onClose }: { model: Model; onClose: () => void }) {
  const { ref, name, state, sizeBytes, endpoint } = model;
  async function remove() {
    // A download under way holds the model's folder.
    for (const { id, kind, subject } of useJobs.getState()) {
      if (kind === "download" && subject === ref) await call("jobs.dismiss", { job: id });
    }
    await call("models.remove", { ref });
  }
  return (
    <ConfirmDialog title={`Remove ${name}?`} verb="Remove" action={remove} onClose={onClose}>
      {endpoint
        ? "Moot forgets its address."
        : ref.startsWith("sha256:")
          ? "Moot forgets it. Your file stays where it is."
          : state === "ready"
            ? `This deletes the download and frees ${formatBytes(sizeBytes)}.`
            : "This deletes what was downloaded so far."}{" "}
      Debates that it recorded stay in their studies.
    </ConfirmDialog>
  );
}
