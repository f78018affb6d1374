import { useMutation } from "@tanstack/react-query";
import type { FileHandle } from "../../main/api/contract";
import { showScreen } from "../app/navigation";
import { toast } from "../components/Toasts";
import { call } from "../engine/call";
import { refresh } from "../engine/queryClient";

export const ADDING_MODELS = { mutationKey: ["add models"] };

/** Registers GGUF files where they lie. A large one takes a while to check, and that outlives the screen. */
export function useAddModels() {
  return useMutation({
    ...ADDING_MODELS,
    async mutationFn(files: FileHandle[]) {
      showScreen("models");
      for (const { handle } of files) {
        const { kind, name } = await call("models.add", { file: handle });
        toast(`Added the ${kind} ${name}.`);
      }
    },
    // The files before one that is refused have been added.
    onError: () => void refresh(),
  });
}
