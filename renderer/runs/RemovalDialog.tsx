import type { Input } from "../../main/api/contract";
import { forgetHistory } from "../app/navigation";
import { ConfirmDialog } from "../components/ConfirmDialog";
import { toast } from "../components/Toasts";
import { call } from "../engine/call";
import { queryClient } from "../engine/queryClient";
import { useEngine } from "../engine/useEngine";
import { useSitting } from "../labels/sitting";

interface RemovalDialogProps {
  removal: Input<"removal.carryOut">;
  onRemoved?: () => void;
  onClose: () => void;
}

export function RemovalDialog({ removal, onRemoved, onClose }: RemovalDialogProps) {
  const preview = useEngine("removal.preview", removal, { quiet: true });
  async function remove() {
    toast(await call("removal.carryOut", removal));
    // Back, Undo and the screens that were left may all lead to debates that are gone.
    queryClient.removeQueries({ type: "inactive" });
    forgetHistory();
    useSitting.setState({ undo: [], redo: [] });
    onRemoved?.();
  }
  if (preview.isPending) return null;
  return (
    <ConfirmDialog
      title={`Remove this ${"run" in removal ? "run" : "branch"}?`}
      verb="Remove"
      action={remove}
      onClose={onClose}
    >
      {preview.data ?? preview.error.message}
    </ConfirmDialog>
  );
}
