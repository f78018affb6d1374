import { codeRow, entryRow, LABEL_COLUMNS, type LabelRow } from "../../formats/labels/labelRow";
import { listCodeEdits, readCodebook } from "../../study/codebook";
import { listWaiting } from "../../study/looseLabels";
import { listRuns } from "../../study/runs";
import { type Exporter, narrows, rowWriters, type Source } from "./exporter";

/**
 * The last word on each label of these debates, then the codebook's edits. Withdrawals are among the rows, so
 * that they reach a colleague who imported the label. Labels that wait for their debate pass no filter.
 */
function* rows(source: Source): Generator<LabelRow> {
  const { open, debates } = source;
  const { study } = open;
  const index = open.labels.all();
  const names = new Map<string | null, string>(readCodebook(study).map(({ code, name }) => [code, name]));
  const runs = new Map(listRuns(study).map(({ id, name }) => [id, name]));
  for (const { seq, id, questionId, runId, benchmark } of debates) {
    const own = index.get(seq);
    for (const entry of own?.latest ?? []) {
      yield entryRow(
        { ...entry, debate: id, question: questionId, run: runs.get(runId) ?? null },
        {
          benchmark,
          name: names.get(entry.code) ?? null,
          settled: own?.settlement(entry.code)?.kind ?? null,
        },
      );
    }
  }
  // Unnamed, as they count in no figure.
  for (const loose of narrows(source) ? [] : listWaiting(study))
    yield entryRow(loose, { name: null, benchmark: null, settled: null });
  yield* listCodeEdits(study).map(codeRow);
}

export const labels: Exporter = {
  noun: "label record",
  about:
    "A row for each label, with its author, target and note, and the codebook's edits. A colleague can import it.",
  writers: rowWriters(rows, LABEL_COLUMNS),
};
