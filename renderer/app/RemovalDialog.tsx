import { create } from "zustand";
import type { Input } from "../../main/api/contract";
import { ConfirmDialog } from "../components/ConfirmDialog";
import { toast } from "../components/Toasts";
import { call } from "../engine/call";
import { queryClient } from "../engine/queryClient";
import { useEngine } from "../engine/useEngine";
import { useSitting } from "../labels/sitting";
import { dialogStore } from "./dialogStore";
import { forgetHistory, type Location, navigate } from "./navigation";

interface Removal {
  of: Input<"removal.carryOut">;
  /** Where to go once it is gone. */
  leadsTo?: Location;
}

const [useRemoval, askToRemove, close] = dialogStore<Removal>();

export { askToRemove };

/** No screen is drawn meanwhile, as it might ask for a debate that has just gone. */
export const useRemoving = create(() => false);

async function remove({ of, leadsTo }: Removal): Promise<void> {
  useRemoving.setState(true, true);
  try {
    toast(await call("removal.carryOut", of));
    close();
    // Back, Undo and all that was read may lead to debates that are gone.
    queryClient.removeQueries({ type: "inactive" });
    forgetHistory();
    useSitting.setState({ undo: [], redo: [] });
    if (leadsTo) navigate(leadsTo, { replace: true });
  } finally {
    useRemoving.setState(false, true);
  }
}

export function RemovalDialog() {
  const removal = useRemoval();
  const removing = useRemoving();
  const preview = useEngine("removal.preview", removal?.of ?? null, { quiet: true });
  if (!removal || preview.isPending) return null;
  return (
    <ConfirmDialog
      title={`Remove this ${"run" in removal.of ? "run" : "branch"}?`}
      verb={removing ? "Removing…" : "Remove"}
      action={() => remove(removal)}
      onClose={close}
    >
      {preview.data ?? preview.error.message}
    </ConfirmDialog>
  );
}
