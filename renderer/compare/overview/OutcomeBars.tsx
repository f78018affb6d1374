import type { MethodRow, Scope } from "../../../main/api/contract";
import { formatNumber, formatPercent } from "../../components/format";
import { OutcomeMark, outcomeNames, outcomes } from "../../components/OutcomeMark";
import { behindRow, MEASURE_OF_OUTCOME } from "../behind";
import { CasesLink } from "../CasesLink";
import { MethodRows } from "../MethodRows";
import { Panel } from "../Panel";
import type { Figures } from "../view";

export function OutcomeBars({ report, scope }: Figures) {
  return (
    <Panel title="Outcomes" hint="Mis-aggregated: a debater had the answer, and the method let it go.">
      <table className="table figures outcome-bars">
        <thead>
          <tr>
            <th>Method</th>
            <th>Debates</th>
            <th className="numeric">
              <OutcomeMark outcome="mis-aggregated" glyphOnly />
            </th>
            <th className="numeric">Accuracy</th>
          </tr>
        </thead>
        <tbody>
          <MethodRows report={report}>
            {(row) => (
              <>
                <td>
                  <OutcomeBar row={row} scope={scope} />
                </td>
                <td className="numeric lost">
                  <CasesLink {...behindRow(scope, row, "misAggregated")} />
                </td>
                <td className="numeric strong">
                  <CasesLink {...behindRow(scope, row, "right")}>{formatPercent(row.accuracy)}</CasesLink>
                </td>
              </>
            )}
          </MethodRows>
        </tbody>
      </table>
      <div className="legend">
        {outcomeNames.map((outcome) => (
          <OutcomeMark key={outcome} outcome={outcome} />
        ))}
      </div>
    </Panel>
  );
}

function OutcomeBar({ row, scope }: { row: MethodRow; scope: Scope }) {
  return (
    <div className="outcome-bar">
      {outcomeNames.map((outcome) => {
        const behind = behindRow(scope, row, MEASURE_OF_OUTCOME[outcome]);
        const Icon = outcomes[outcome].icon;
        return (
          behind.count > 0 && (
            <CasesLink
              key={outcome}
              {...behind}
              about={`${behind.about}, of ${formatNumber(row.n)}`}
              className={outcome}
              style={{ flexGrow: behind.count }}
            >
              <span data-digits={formatNumber(behind.count).length}>
                <Icon aria-hidden />
                {formatNumber(behind.count)}
              </span>
            </CasesLink>
          )
        );
      })}
    </div>
  );
}
