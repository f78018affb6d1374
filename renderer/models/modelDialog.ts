import { dialogStore } from "../app/dialogStore";
import type { Endpoint, Model } from "./useModels";

type ModelDialog =
  { kind: "endpoint"; edited?: Endpoint } | { kind: "uri" } | { kind: "remove"; model: Model };

export const [useModelDialog, showModelDialog, closeModelDialog] = dialogStore<ModelDialog>("models");
