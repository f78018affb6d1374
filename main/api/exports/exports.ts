import { debates } from "./debates";
import type { Exporter } from "./exporter";
import { labels } from "./labels";
import { questions } from "./questions";
import { spec } from "./spec";
import { snapshots, states } from "./states";
import { table } from "./table";
import { verdicts } from "./verdicts";

/** What a study can be written out as. The command line and the app's dialog both offer all that is listed. */
export const EXPORTS = {
  debates,
  verdicts,
  labels,
  questions,
  states,
  snapshots,
  spec,
  table,
} satisfies Record<string, Exporter>;
