import type { FileHandle } from "../../main/api/contract";
import { dialogStore } from "../app/dialogStore";

export type LabelDialog =
  { kind: "codebook" | "agreement" | "queues" } | { kind: "import"; files: FileHandle[] };

export const [useLabelDialog, showDialog, closeDialog] = dialogStore<LabelDialog>();
