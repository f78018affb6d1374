import type { RoundMeasure } from "../../../main/api/contract";
import { formatCount } from "../../components/format";
import { CasesLink } from "../CasesLink";
import { Panel } from "../Panel";
import type { Figures } from "../view";
import { behindRound, ROUND_WORDS } from "./behindRound";
import { Heat } from "./Heat";

const STANDING: RoundMeasure[] = ["reached", "voteRight", "covered"];
const CHANGES: { title: string; measures: RoundMeasure[] }[] = [
  { title: "Flips", measures: ["wrongToRight", "rightToWrong"] },
  { title: "Flags, by heuristic", measures: ["majorityLost", "redundancy", "drift"] },
];

export function Changes({ report: { rounds, counted }, scope }: Figures) {
  const head = (measure: RoundMeasure) => (
    <th scope="row" title={ROUND_WORDS[measure].meaning}>
      {ROUND_WORDS[measure].title}
    </th>
  );
  return (
    <Panel
      title="What each round changed"
      hint="Counts of debates. One that has ended keeps its last vote and its coverage."
    >
      <div className="compare-scroll">
        <table className="table figures by-round">
          <thead>
            <tr>
              <th>Round</th>
              {rounds.map(({ round }) => (
                <th key={round} className="heat">
                  {round}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {STANDING.map((measure) => (
              <tr key={measure}>
                {head(measure)}
                {rounds.map((row) => (
                  <td key={row.round} className="heat">
                    <CasesLink {...behindRound(scope, row, measure)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          {CHANGES.map(({ title, measures }) => (
            <tbody key={title}>
              <tr className="row-group">
                <th scope="rowgroup" colSpan={rounds.length + 1}>
                  {title}
                </th>
              </tr>
              {measures.map((measure) => (
                <tr key={measure}>
                  {head(measure)}
                  <td />
                  {rounds.slice(1).map((row) => {
                    const behind = behindRound(scope, row, measure);
                    const isFlip = measure === "wrongToRight" || measure === "rightToWrong";
                    const debaters = isFlip ? `, ${formatCount(row.flips[measure], "debater")}` : "";
                    return <Heat key={row.round} {...behind} about={behind.about + debaters} of={counted} />;
                  })}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
      <p className="muted small">
        Redundancy: {ROUND_WORDS.redundancy.meaning.toLowerCase()}. Drift:{" "}
        {ROUND_WORDS.drift.meaning.toLowerCase()}.
      </p>
    </Panel>
  );
}
