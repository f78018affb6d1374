import { formatNumber } from "../../components/format";
import { behindRow } from "../behind";
import { CasesLink } from "../CasesLink";
import { MethodRows } from "../MethodRows";
import { Panel } from "../Panel";
import type { Figures } from "../view";
import { Heat } from "./Heat";

export function Stops({ report, scope }: Figures) {
  return (
    <Panel title="Where each method stops" hint="Debates by the round in which the method gave its answer.">
      <div className="compare-scroll">
        <table className="table figures by-round">
          <thead>
            <tr>
              <th>Method</th>
              {report.rounds.map(({ round }) => (
                <th key={round} className="heat">
                  Round {round}
                </th>
              ))}
              <th className="numeric">Rounds used</th>
              <th className="numeric">Too early</th>
              <th className="numeric">Over-deliberated</th>
            </tr>
          </thead>
          <tbody>
            <MethodRows report={report}>
              {(row) => (
                <>
                  {report.rounds.map(({ round }) => (
                    <Heat
                      key={round}
                      filter={{ ...scope, verdict: { method: row.name, stopRound: round } }}
                      count={row.stops[round] ?? 0}
                      about={`${row.name}, stopped at round ${round}`}
                      of={row.n}
                    />
                  ))}
                  <td className="numeric strong">
                    <CasesLink {...behindRow(scope, row)}>{formatNumber(row.meanRounds, 2)}</CasesLink>
                  </td>
                  <td className="numeric">
                    <CasesLink {...behindRow(scope, row, "tooEarly")} />
                  </td>
                  <td className="numeric">
                    <CasesLink {...behindRow(scope, row, "overDeliberated")} />
                  </td>
                </>
              )}
            </MethodRows>
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
