import { CodeEdit } from "../../labels/codebook";
import { LooseEntry } from "../../labels/entry";
import { unguarded } from "../output/csv";
import { describeIssue, problemsError } from "../problem";
import { columnKey } from "../questions/columns";
import { readTable } from "../questions/readTable";
import { nameOf, readSource } from "../readSource";
import { LABEL_COLUMNS, type LabelRow } from "./labelRow";

type Cells = Partial<Record<keyof LabelRow, string>>;

const COLUMNS = new Map(LABEL_COLUMNS.map((column) => [columnKey(column), column]));

/** `label` is the name that its row gave, for `entry.code` may be missing or unknown. */
export interface ReadEntry {
  entry: LooseEntry;
  label?: string;
  line?: number;
}

/** All the rows of a labels file, in JSON Lines or CSV, or an error and none of them. */
export async function readLabelRows(path: string): Promise<{ entries: ReadEntry[]; edits: CodeEdit[] }> {
  const hint = { header: true, questionColumn: "debate", goldColumn: "author" };
  const { rows, problems } = await readTable(await readSource(path), hint);
  const spreadsheet = /^[ct]sv$/.test(nameOf(path).extension);
  const entries: ReadEntry[] = [];
  const edits: CodeEdit[] = [];
  for (const { line, cells: given } of rows) {
    const cells: Cells = Object.fromEntries(
      [...given].flatMap(([column, cell]) => {
        const text = spreadsheet ? unguarded(String(cell)) : String(cell ?? "");
        const name = COLUMNS.get(columnKey(column));
        return name && text !== "" ? [[name, text]] : [];
      }),
    );
    const { data, error } =
      cells.kind === "codebook"
        ? CodeEdit.safeParse({ ...cells, at: timeOf(cells.at), retired: truthOf(cells.retired) })
        : LooseEntry.safeParse(entryOf(cells));
    if (error) problems.push({ line, cause: inColumns(describeIssue(error)) });
    else if ("retired" in data) edits.push(data);
    else entries.push({ entry: data, label: cells.label, line });
  }
  if (problems.length > 0) throw problemsError(path, problems);
  return { entries, edits };
}

/** An entry nests what the file has as columns, and a message must name the column. */
const inColumns = (cause: string) =>
  cause.replace('"wording.rounds"', '"rounds_read"').replace('"target.', '"');

/** pandas writes a space between the date and the time, and R an offset without its colon. */
const timeOf = (cell?: string) => cell?.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2");

/** R writes a missing number as NA. */
const numberOf = (cell = "NA") => (/^(NA|NaN)$/i.test(cell) ? undefined : Number(cell));

/** Anything else is passed on, for the schema to refuse. */
const truthOf = (cell = "false") =>
  /^(true|1(\.0)?)$/i.test(cell) ? true : /^(false|0(\.0)?)$/i.test(cell) ? false : cell;

function entryOf(cells: Cells) {
  const { debate, author, note, method, quote, fingerprint } = cells;
  const [round, debater, start, end] = [cells.round, cells.debater, cells.start, cells.end].map(numberOf);
  const implied =
    start !== undefined
      ? "span"
      : debater !== undefined
        ? "turn"
        : round !== undefined
          ? "round"
          : method && "verdict";
  return {
    ...{ debate, author, note, kind: cells.kind?.toLowerCase() ?? "label", code: cells.code ?? cells.label },
    target: { kind: cells.target ?? implied ?? "debate", method, round, debater, start, end, quote },
    at: timeOf(cells.at) ?? null,
    blind: truthOf(cells.blind),
    question: cells.question_id ?? null,
    run: cells.run ?? null,
    wording: fingerprint ? { fingerprint, rounds: numberOf(cells.rounds_read) } : null,
  };
}
