import { create } from "zustand";
import type { FileHandle } from "../../main/api/contract";
import { toast, toastError } from "../components/Toasts";
import { bridge } from "../engine/bridge";

export const useLastSaved = create<FileHandle | null>(() => null);

export const showSaved = ({ handle }: FileHandle) =>
  void bridge.request("showSaved", { handle }).catch(toastError);

/** Says that a file was written, and offers to show it. */
export function toastSaved(text: string, file: FileHandle): void {
  useLastSaved.setState(file, true);
  toast(text, { label: "Show in folder", run: () => showSaved(file) });
}
