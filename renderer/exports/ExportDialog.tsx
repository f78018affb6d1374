import { useState } from "react";
import { Button } from "../components/Button";
import { CheckList } from "../components/CheckList";
import { Dialog } from "../components/Dialog";
import { Segmented } from "../components/Segmented";
import { useEngine } from "../engine/useEngine";
import type { ExportStart } from "./exporting";
import { type ExportRequest, useExport } from "./useExport";
import { selectionOf, WhichDebates } from "./WhichDebates";
import "./exports.css";

type TableName = NonNullable<ExportRequest["tables"]>[number];

const TABLES: Record<TableName, string> = {
  results: "Results",
  failures: "Where answers are lost",
  accuracy: "Accuracy by benchmark",
  coverage: "Covered and mis-aggregated",
  tokens: "Tokens a question",
};

export function ExportDialog({ start, onClose }: { start: ExportStart; onClose: () => void }) {
  const overview = useEngine("study.overview", {}).data;
  const kinds = useEngine("export.kinds", {}).data;
  const [draft, setDraft] = useState(start);
  const change = (changed: Partial<ExportStart>) => setDraft({ ...draft, ...changed });
  const [ticked, setTicked] = useState(Object.keys(TABLES));
  const { mutate, isPending } = useExport();
  const { what } = draft;
  const kind = kinds?.find((known) => known.what === what);
  const format = kind?.formats.find(({ extension }) => extension === draft.format) ?? kind?.formats[0];
  if (!overview || !kinds || !kind || !format) return null;

  const { filter, ids } = selectionOf(draft);
  const tables = what === "table" && format.extension !== "csv" ? (ticked as TableName[]) : undefined;
  const reference = overview.methods.find((name) => name === draft.reference);
  const request = { what, format, filter, ids, tables, reference };
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button
        variant="primary"
        autoFocus
        isDisabled={isPending || [filter.runs, filter.benchmarks, tables].some((some) => some?.length === 0)}
        onPress={() => mutate(request, { onSuccess: (written) => written && onClose() })}
      >
        {isPending ? "Exporting…" : "Export…"}
      </Button>
    </>
  );
  return (
    <Dialog title="Export" width={620} {...{ footer, onClose }}>
      <div className="stack export-form">
        <Segmented
          label="What to export"
          value={what}
          options={kinds.map(({ what }) => ({
            value: what,
            label: what.replace(/^./, (first) => first.toUpperCase()),
          }))}
          onChange={(what) => change({ what })}
        />
        <p className="muted export-about">{kind.about}</p>
        <Segmented
          label="Format"
          value={format.extension}
          options={kind.formats.map(({ extension, name }) => ({ value: extension, label: name }))}
          onChange={(format) => change({ format })}
        />
        {tables && (
          <CheckList
            label="Tables"
            columns={2}
            options={Object.entries(TABLES).map(([value, label]) => ({ value, label }))}
            value={tables}
            onChange={setTicked}
          />
        )}
        <WhichDebates overview={overview} draft={draft} onChange={change} />
      </div>
    </Dialog>
  );
}
