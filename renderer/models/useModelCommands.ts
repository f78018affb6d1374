import { useCommand } from "../commands/useCommand";
import { pickFiles } from "../engine/files";
import { showModelDialog } from "./modelDialog";
import { useAddModels } from "./useAddModels";

const GGUF = [{ name: "GGUF model or adapter", extensions: ["gguf"] }];

/** A model can be added from any screen, and with no study open. */
export function useModelCommands(enabled: boolean): void {
  const add = useAddModels();
  async function addFromDisk() {
    const files = await pickFiles({ title: "Add a model or adapter", filters: GGUF, multiple: true });
    if (files.length > 0) add.mutate(files);
  }
  useCommand("addEndpoint", enabled && (() => showModelDialog({ kind: "endpoint" })));
  useCommand("addModelUri", enabled && (() => showModelDialog({ kind: "uri" })));
  useCommand("addModelFile", enabled && addFromDisk);
}
