import { MethodRows } from "../MethodRows";
import { Panel } from "../Panel";
import type { Figures } from "../view";
import { type ColumnGroup, failureColumns, resultColumns } from "./columns";

export function MeasuresTable(figures: Figures) {
  const { reference } = figures.report;
  return (
    <>
      <Panel
        title="Results"
        hint={`An arrow marks a difference from ${reference} that the corrected test supports. The oracle reads gold, so it is not tested.`}
      >
        <Table figures={figures} groups={resultColumns(reference)} />
      </Panel>
      <Panel
        title="Where answers are lost"
        hint="Counts of debates. Stopping early lowers mis-aggregation by construction, so read it beside coverage at the horizon."
      >
        <Table figures={figures} groups={failureColumns} />
      </Panel>
    </>
  );
}

function Table({ figures, groups }: { figures: Figures; groups: ColumnGroup[] }) {
  const columns = groups.flatMap((group) =>
    group.columns.map((column, index) => ({
      ...column,
      key: `${group.title} ${column.title}`,
      edge: index === 0 ? "numeric group-start" : "numeric",
    })),
  );
  return (
    <div className="compare-scroll">
      <table className="table figures">
        <thead>
          <tr className="column-groups">
            <td />
            {groups.map((group) => (
              <th key={group.title} colSpan={group.columns.length} className="group-start">
                {group.title}
              </th>
            ))}
          </tr>
          <tr>
            <th>Method</th>
            {columns.map(({ key, edge, title, head, meaning }) => (
              <th key={key} className={edge} title={meaning}>
                {head ?? title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <MethodRows report={figures.report}>
            {(row) =>
              columns.map(({ key, edge, className = "", cell }) => (
                <td key={key} className={`${edge} ${className}`}>
                  {cell(row, figures)}
                </td>
              ))
            }
          </MethodRows>
        </tbody>
      </table>
    </div>
  );
}
