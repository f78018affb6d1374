import { call } from "../engine/call";
import { pickSaveFile } from "../engine/files";
import { toastSaved } from "../exports/toastSaved";
import { useShell } from "./useShell";

export async function saveCopy(): Promise<void> {
  const file = await pickSaveFile({
    title: "Save a copy",
    name: `${useShell.getState()?.study?.name} copy.moot`,
    filters: [{ name: "Moot study", extensions: ["moot"] }],
  });
  if (!file) return;
  await call("study.saveCopy", { file: file.handle });
  toastSaved(`Saved a copy as ${file.name}.`, file);
}
