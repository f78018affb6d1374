import { formatPercent } from "../../components/format";
import { behindRow } from "../behind";
import { CasesLink } from "../CasesLink";
import { shareAxis, tokenAxis } from "../charts/axes";
import { Legend, lineSwatch } from "../charts/Legend";
import { MethodPoints, pointOf } from "../charts/MethodPoints";
import { At, type Curve, Plot } from "../charts/Plot";
import { Panel } from "../Panel";
import { contenders } from "../rows";
import type { Figures } from "../view";

const FRONTIER = "var(--series-4)";
const BOUND = "var(--ink-muted)";
const BOUND_LABEL = { width: 160, height: 18 };

/** Accuracy against tokens. The oracle reads gold, so it is drawn as a ceiling and has no point. */
export function Frontier({ report, scope }: Figures) {
  const rows = contenders(report);
  const oracle = report.methods.find(({ kind }) => kind === "oracle");
  const ceiling = oracle?.accuracy ?? 1;
  const band = rows.find(({ name }) => name === report.reference)?.interval;
  const points = rows.map(pointOf);
  const x = tokenAxis(
    points.map((point) => point.x),
    "Tokens a question",
  );
  const y = shareAxis(
    [...points.map((point) => point.y), ceiling, ...(band ? [band.low, band.high] : [])],
    "Accuracy",
  );

  const best = rows
    .filter(({ frontier }) => frontier)
    .map(pointOf)
    .sort((a, b) => a.x - b.x);
  // Steps, since nothing was measured between two methods.
  const steps = best.flatMap((point, index) => [point, { x: best[index + 1]?.x ?? x.domain[1], y: point.y }]);
  const curves: Curve[] = [
    { name: "frontier", points: steps, colour: FRONTIER },
    { name: "bound", points: x.domain.map((at) => ({ x: at, y: ceiling })), colour: BOUND, dashed: true },
  ];

  return (
    <Panel
      title="Accuracy against tokens"
      hint="Up and left is better. The oracle bounds any pick of a proposed answer."
    >
      <Plot x={x} y={y} curves={curves} height={300}>
        {(frame) => {
          const { area } = frame;
          const above = frame.y(ceiling) - BOUND_LABEL.height;
          const label = { ...BOUND_LABEL, x: area.x + 2, y: above < 0 ? frame.y(ceiling) : above };
          return (
            <>
              {band && (
                <rect
                  className="plot-band"
                  x={area.x}
                  width={area.width}
                  y={frame.y(band.high)}
                  height={frame.y(band.low) - frame.y(band.high)}
                />
              )}
              {oracle && (
                <At x={label.x} y={label.y}>
                  <CasesLink {...behindRow(scope, oracle, "right")} className="plot-note">
                    {`oracle bound ${formatPercent(oracle.accuracy)}`}
                  </CasesLink>
                </At>
              )}
              <MethodPoints
                {...{ frame, rows, scope }}
                counted={report.counted}
                paths={curves.map((curve) => curve.points)}
                taken={[label]}
              />
            </>
          );
        }}
      </Plot>
      <Legend
        entries={[
          { label: "Rule", swatch: <span className="method-glyph" data-kind="rule" /> },
          rows.some(({ kind }) => kind === "model") && {
            label: "Model",
            swatch: <span className="method-glyph" data-kind="model" />,
          },
          rows.some(({ n }) => n < report.counted) && {
            label: "On a subset",
            swatch: <span className="method-glyph" data-kind="model" data-partial />,
          },
          { label: "Frontier", swatch: lineSwatch(FRONTIER) },
          !!band && {
            label: `95% interval of ${report.reference}`,
            swatch: <span className="legend-band" />,
          },
        ]}
      />
    </Panel>
  );
}
