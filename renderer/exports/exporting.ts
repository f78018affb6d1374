import { dialogStore } from "../app/dialogStore";
import type { ExportRequest, Format } from "./useExport";

/** What the export dialog starts from. */
export interface ExportStart extends Pick<ExportRequest, "what" | "filter" | "reference"> {
  /** The debate on the screen, and whether to export it alone. */
  debate?: string;
  alone?: boolean;
  format?: Format["extension"];
}

export const [useExporting, beginExport, endExport] = dialogStore<ExportStart>();
