import { Check, CircleSlash, Cpu, Download, Gpu, Pause, Play, Server, Trash2 } from "lucide-react";
import { useOffers } from "../commands/useOffers";
import { Badge } from "../components/Badge";
import { Button, IconButton } from "../components/Button";
import { formatBytes } from "../components/format";
import { Notice } from "../components/Notice";
import { useAction } from "../engine/useAction";
import { useJobs } from "../engine/useJobs";
import { JobMeter } from "../runs/jobs/JobMeter";
import type { Model } from "./useModels";

const FITS = {
  gpu: { icon: Gpu, text: "Fits the GPU" },
  partial: { icon: Gpu, text: "Partly on the GPU" },
  cpu: { icon: Cpu, text: "Fits, on the CPU" },
  no: { icon: CircleSlash, text: "Too large" },
  remote: { icon: Server, text: "On a server" },
};

export function ModelRow({ model, onRemove }: { model: Model; onRemove: () => void }) {
  const { ref, name, description, sizeBytes, state, kind, fit, recommended, sha256 } = model;
  const job = useJobs((jobs) => jobs.findLast((it) => it.kind === "download" && it.subject === ref));
  const download = useAction("models.download");
  const resume = useAction("jobs.resume");
  const pause = useAction("jobs.pause");
  const unfinished = job && job.state !== "done" && state !== "ready" ? job : undefined;
  const running = unfinished?.state === "running";
  const begun = state === "partial" || unfinished?.state === "paused";
  const { icon: FitIcon, text: fitText } = FITS[fit];

  // One button throughout, so that it keeps the focus as the download starts and pauses.
  const [verb, icon] = running
    ? ["Pause", Pause]
    : begun
      ? ["Resume", Play]
      : [kind === "adapter" ? "Add" : "Download", Download];
  const act = () =>
    unfinished ? (running ? pause : resume).mutate({ job: unfinished.id }) : download.mutate({ ref });
  useOffers(() => [
    state !== "ready" && state !== "missing" && { title: `${verb} the model ${name}`, run: act },
    (state !== "absent" || begun) && { title: `Remove the model ${name}…`, run: onRemove },
  ]);

  return (
    <li className="model-row" aria-label={name} data-model={ref}>
      <div className="model-about">
        <div className="row">
          <h3 className="truncate" title={sha256 ? `SHA-256 ${sha256}` : undefined}>
            {name}
          </h3>
          {recommended && <Badge tone="accent">Recommended</Badge>}
          {kind === "adapter" && <Badge>Adapter</Badge>}
        </div>
        <p className="muted small">
          {state === "missing" ? "Its file has moved or changed. Add it again from disk." : description}
        </p>
      </div>
      <span className="numeric model-size">{sizeBytes > 0 && formatBytes(sizeBytes)}</span>
      <span className="row small model-fit" data-fit={fit}>
        {kind === "model" && sizeBytes > 0 && (
          <>
            <FitIcon aria-hidden /> {fitText}
          </>
        )}
      </span>
      <div className="model-state">
        {state === "ready" ? (
          <Badge tone="success" icon={Check}>
            Ready
          </Badge>
        ) : state === "missing" ? (
          <Badge tone="warning">File missing</Badge>
        ) : (
          <Button size="small" icon={icon} aria-label={`${verb} ${name}`} onPress={act}>
            {verb}
          </Button>
        )}
      </div>
      <div>
        {(state !== "absent" || begun) && (
          <IconButton size="small" icon={Trash2} label={`Remove ${name}`} onPress={onRemove} />
        )}
      </div>
      {unfinished && (
        <div className="model-download">
          {unfinished.state === "failed" ? (
            <Notice tone="danger">{unfinished.message}</Notice>
          ) : (
            <JobMeter job={unfinished} />
          )}
        </div>
      )}
    </li>
  );
}
