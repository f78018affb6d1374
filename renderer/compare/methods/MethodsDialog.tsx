import { Trash2 } from "lucide-react";
import { useState } from "react";
import type { Method, Scope } from "../../../main/api/contract";
import { Button, IconButton } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { Notice } from "../../components/Notice";
import { useAction } from "../../engine/useAction";
import { useEngine } from "../../engine/useEngine";
import type { Overview } from "../../runs/overview";
import { ReplayButtons } from "../ReplayButtons";
import { Composer } from "./Composer";
import "./methods.css";

interface MethodsDialogProps {
  study: Overview;
  scope: Scope;
  onClose(): void;
}

export function MethodsDialog({ study, scope, onClose }: MethodsDialogProps) {
  const added = useEngine("methods.list", {}).data?.filter(({ builtIn }) => !builtIn) ?? [];
  const [removed, setRemoved] = useState<Method | null>(null);
  const remove = useAction("methods.remove");
  const restore = useAction("methods.add");

  const footer = (
    <>
      <p className="muted small spacer">New moderators are added in Runs.</p>
      <ReplayButtons scope={scope} />
    </>
  );
  return (
    <Dialog title="Methods" width={680} onClose={onClose} footer={footer}>
      <p className="muted">A method is a rule for when to stop, paired with a rule for what to answer.</p>
      <Composer study={study} scope={scope} onAdded={onClose} />
      {added.length > 0 && (
        <section className="added-methods" aria-label="Added to this study">
          <h3>Added to this study</h3>
          <ul>
            {added.map(({ name, description, method }) => (
              <li key={name} className="row">
                <span className="truncate">{name}</span>
                <span className="muted small truncate spacer" title={description}>
                  {description}
                </span>
                <IconButton
                  icon={Trash2}
                  size="small"
                  label={`Remove ${name}`}
                  onPress={() => remove.mutate({ name }, { onSuccess: () => setRemoved(method) })}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {removed && (
        <Notice
          action={
            <Button
              size="small"
              onPress={() => restore.mutate({ method: removed }, { onSuccess: () => setRemoved(null) })}
            >
              Undo
            </Button>
          }
        >
          Removed {removed.name}. Any model calls that it made stay in the study.
        </Notice>
      )}
    </Dialog>
  );
}
