import type { Input } from "../../main/api/contract";
import { forgetHistory } from "../app/navigation";
import { ConfirmDialog } from "../components/ConfirmDialog";
import { toast } from "../components/Toasts";
import { call } from "../engine/call";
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
    // Back and Undo may lead to the debates that are gone.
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
