import { z } from "zod";
import { CaseFilter } from "../../analysis/caseFilter";
import type { StoredDebate } from "../../analysis/gradedDebate";
import { csv } from "../../formats/output/csv";
import { jsonLines } from "../../formats/output/jsonLines";
import type { Chunks } from "../../formats/output/writeWhole";
import type { Engine } from "../Engine";
import type { OpenStudy } from "../OpenStudy";

/** By extension. */
export const FORMATS = {
  jsonl: "JSON Lines",
  csv: "CSV",
  tex: "LaTeX",
  md: "Markdown",
  html: "Web page",
  json: "JSON",
};
export type Format = keyof typeof FORMATS;

export const TableName = z.enum(["results", "failures", "accuracy", "coverage", "tokens"]);
export type TableName = z.infer<typeof TableName>;

export const ExportOptions = z.object({
  filter: CaseFilter.default({}),
  /** Only these debates, by id. */
  ids: z.array(z.string()).optional(),
  /** The method that a table tests the others against. */
  reference: z.string().default("vote"),
  /** Default: all. */
  tables: z.array(TableName).min(1).optional(),
});

/** What to write from: the study, the request, and the debates that it selects. */
export interface Source extends z.output<typeof ExportOptions> {
  engine: Engine;
  open: OpenStudy;
  debates: readonly StoredDebate[];
}

/** Yields a file piece by piece, and calls `tally` once for each thing that it writes. */
export type Writer = (source: Source, tally: () => void) => Chunks;

export interface Exporter {
  /** What `tally` counts. */
  noun: string;
  /** For the app's dialog. */
  about: string;
  /** The first is the usual one. */
  writers: Partial<Record<Format, Writer>>;
  /** A sentence on what was selected and yet not written. */
  leftOut?(source: Source, format: Format): string | false;
}

/** Whether the request picks out debates by anything but the filter's `except` fields. */
export const narrows = ({ ids, filter }: Source, except: readonly (keyof CaseFilter)[] = []) =>
  ids !== undefined ||
  Object.entries(filter).some(([field, value]) => value && !except.some((it) => it === field));

export function* tallied<Item>(items: Iterable<Item>, tally: () => void): Iterable<Item> {
  for (const item of items) {
    tally();
    yield item;
  }
}

/** Rows as JSON Lines and as CSV. `columns` are the CSV's, which has a header even with no rows. */
export function rowWriters<Row>(
  rows: (source: Source) => Iterable<Row>,
  columns: readonly (keyof Row & string)[],
): Record<"jsonl" | "csv", Writer> {
  return {
    jsonl: (source, tally) => jsonLines(tallied(rows(source), tally)),
    csv: (source, tally) => csv(columns, tallied(rows(source), tally)),
  };
}
