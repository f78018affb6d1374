import { KeyRound, Pencil, PlugZap, Trash2 } from "lucide-react";
import { useOffers } from "../commands/useOffers";
import { Badge } from "../components/Badge";
import { Button, IconButton } from "../components/Button";
import { formatCount } from "../components/format";
import { Notice } from "../components/Notice";
import { useAction } from "../engine/useAction";
import { backendName } from "./backendName";
import { showModelDialog } from "./modelDialog";
import type { Endpoint } from "./useModels";

export function EndpointRow({ endpoint, onRemove }: { endpoint: Endpoint; onRemove: () => void }) {
  const { ref, name, model, url, server, keyVariable, concurrency, logprobs } = endpoint;
  const check = useAction("models.checkEndpoint", { quiet: true });
  const edit = () => showModelDialog({ kind: "endpoint", edited: endpoint });
  useOffers(() => [
    { title: `Check the endpoint ${name}`, run: () => check.mutate({ ref }) },
    { title: `Edit the endpoint ${name}…`, run: edit },
    { title: `Remove the endpoint ${name}…`, run: onRemove },
  ]);
  return (
    <li className="model-row endpoint-row" aria-label={name}>
      <div className="model-about">
        <div className="row">
          <h3 className="truncate">{name}</h3>
          <Badge>{backendName(server)}</Badge>
          {!logprobs && (
            <Badge tone="warning" title="It gives no log-probabilities, so its threshold cannot be moved.">
              No P(STOP)
            </Badge>
          )}
        </div>
        <p className="muted small">
          {model} at {url}
        </p>
      </div>
      <span className="row small model-fit">
        {keyVariable && (
          <>
            <KeyRound aria-label="Key in" /> {keyVariable} ·{" "}
          </>
        )}
        {formatCount(concurrency, "call")} at once
      </span>
      <Button size="small" icon={PlugZap} aria-label={`Check ${name}`} onPress={() => check.mutate({ ref })}>
        {check.isPending ? "Checking…" : "Check"}
      </Button>
      <IconButton size="small" icon={Pencil} label={`Edit ${name}`} onPress={edit} />
      <IconButton size="small" icon={Trash2} label={`Remove ${name}`} onPress={onRemove} />
      {(check.data || check.error) && (
        <div className="endpoint-check">
          <Notice tone={check.error ? "danger" : "accent"}>{check.error?.message ?? check.data}</Notice>
        </div>
      )}
    </li>
  );
}
