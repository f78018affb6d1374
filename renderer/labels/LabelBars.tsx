import type { CaseFilter, Output } from "../../main/api/contract";
import { CasesLink } from "../compare/CasesLink";
import { formatNumber, formatPercent } from "../components/format";
import { stateWords } from "./words";
import "./LabelBars.css";

export type Counts = Output<"labels.counts">;

export interface Column extends Pick<Counts["all"], "looked" | "nothing" | "counts"> {
  title: string;
  /** Its debates, and whose labels on them. */
  filter: CaseFilter;
  by: { author?: string; method?: string };
}

interface LabelBarsProps {
  codebook: Counts["codebook"];
  columns: Column[];
  /** The counts are still those of the last choice, so they must not open this one's debates. */
  stale: boolean;
}

/** Labels down, columns across. A bar is a share of its column's debates, on one scale for all. */
export function LabelBars({ codebook, columns, stale }: LabelBarsProps) {
  const rows = [
    ...codebook.map(({ code, name, definition }, at) => ({
      ...{ name, definition, label: { is: "labelled", code } as const },
      counts: columns.map(({ counts }) => counts[at] ?? 0),
    })),
    {
      name: stateWords.nothing,
      definition: undefined,
      label: { is: "nothing" } as const,
      counts: columns.map(({ nothing }) => nothing),
    },
  ].filter(({ counts }) => counts.some(Boolean));
  const longest = Math.max(
    ...rows.flatMap(({ counts }) => columns.map(({ looked }, at) => (counts[at] ?? 0) / looked)),
  );
  return (
    <div className="compare-scroll label-chart" inert={stale}>
      <table className="table figures label-bars" style={{ "--columns": columns.length } as object}>
        <thead>
          <tr>
            <th>Label</th>
            {columns.map(({ title, filter, by, looked }) => (
              <th key={title} scope="col">
                <span className="label-column">{title}</span>
                <CasesLink
                  filter={{ ...filter, label: { ...by, is: "looked" } }}
                  count={looked}
                  about={`${title}, looked at`}
                >
                  {`of ${formatNumber(looked)}`}
                </CasesLink>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, definition, label, counts }) => (
            <tr key={JSON.stringify(label)} data-is={label.is}>
              <th scope="row" title={definition}>
                {name}
              </th>
              {columns.map(({ title, filter, by, looked }, at) => {
                const count = counts[at] ?? 0;
                return (
                  <td key={title}>
                    <CasesLink
                      className="label-bar"
                      filter={{ ...filter, label: { ...by, ...label } }}
                      count={count}
                      about={`${name}, ${title}, ${formatPercent(count / looked, 0)}`}
                    >
                      {count > 0 && <span style={{ "--share": count / looked / longest } as object} />}
                      {formatNumber(count)}
                    </CasesLink>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
