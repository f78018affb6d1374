import type { ReactNode } from "react";
import type { MethodRow } from "../../../main/api/contract";
import { formatCount } from "../../components/format";
import { CasesLink } from "../CasesLink";
import { MethodRows } from "../MethodRows";
import { ruledRows } from "../rows";
import type { Figures } from "../view";
import { PAPER_BENCHMARKS } from "./paperFigures";

/** One run × benchmark, or all of them together. */
export interface GridColumn extends Figures {
  key: string;
  title: string;
  run?: string;
}

export interface PaperCells {
  setting: string;
  methods: string[];
  cell(method: string, benchmark: number): ReactNode;
}

interface MethodGridProps {
  whole: Figures["report"];
  columns: GridColumn[];
  cell(row: MethodRow, column: GridColumn): ReactNode;
  /** Stands under each column's title. */
  head?: ReactNode;
  paper?: PaperCells;
}

/** Methods down, benchmarks across. The paper's figures get columns of their own and never share a cell. */
export function MethodGrid({ whole, columns, cell, head, paper }: MethodGridProps) {
  const ruled = ruledRows(whole).map(({ name }) => name);
  const onlyInPaper = paper?.methods.filter((method) => !ruled.includes(method)) ?? [];
  const paperCells = (method: string) =>
    paper &&
    PAPER_BENCHMARKS.map(({ name }, index) => (
      <td key={name} className="numeric paper">
        {paper.methods.includes(method) && paper.cell(method, index)}
      </td>
    ));

  return (
    <div className="compare-scroll">
      <table className="table figures method-grid">
        <thead>
          {paper && (
            <tr className="column-groups">
              <td />
              <th colSpan={columns.length}>This study</th>
              <th colSpan={PAPER_BENCHMARKS.length} className="paper">
                The paper, not measured here · {paper.setting}
              </th>
            </tr>
          )}
          <tr>
            <th>Method</th>
            {columns.map(({ key, title, run, report, scope }) => (
              <th key={key} className="numeric" style={{ width: `${(paper ? 40 : 84) / columns.length}%` }}>
                <div className="column-title truncate" title={title}>
                  {title}
                </div>
                {run && (
                  <div className="column-run" title={run}>
                    {run}
                  </div>
                )}
                <CasesLink filter={{ ...scope, standing: "counted" }} count={report.counted} about={title}>
                  {formatCount(report.counted, "debate")}
                </CasesLink>
                {head}
              </th>
            ))}
            {paper &&
              PAPER_BENCHMARKS.map(({ name, n }) => (
                <th key={name} className="numeric paper">
                  <div className="column-title">{name}</div>n = {n}
                  {head}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          <MethodRows report={whole}>
            {(row) => (
              <>
                {columns.map((column) => {
                  const own = ruledRows(column.report).find(({ name }) => name === row.name);
                  return (
                    <td key={column.key} className="numeric">
                      {own ? cell(own, column) : <span className="figure figure-none">–</span>}
                    </td>
                  );
                })}
                {paperCells(row.name)}
              </>
            )}
          </MethodRows>
          {onlyInPaper.map((method) => (
            <tr key={method} className="muted">
              <th scope="row" className="method-name only-in-paper">
                {method}
              </th>
              <td colSpan={columns.length} className="numeric small">
                not in this study
              </td>
              {paperCells(method)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
