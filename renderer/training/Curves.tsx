import type { CurvePoint } from "../../main/api/contract";
import { type Axis, enclose, shareAxis } from "../compare/charts/axes";
import { Legend, lineSwatch } from "../compare/charts/Legend";
import { type Curve, Plot } from "../compare/charts/Plot";
import { formatCompact, formatNumber, formatPercent } from "../components/format";
import "./training.css";

const colour = (index: number) => `var(--series-${index + 1})`;
const valuesOf = (curves: Curve[]) => curves.flatMap(({ points }) => points.map(({ y }) => y));

function rewardAxis(values: number[]): Axis {
  const high = Math.max(0.1, ...values);
  const low = Math.min(0, ...values);
  return { ...enclose(low, high, 4), format: (value) => formatNumber(value, high < 0.3 ? 2 : 1) };
}

/** How a training went. `steps` fixes the axis while the curves are still growing. */
export function Curves({ points, steps }: { points: CurvePoint[]; steps?: number }) {
  const last = points.at(-1);
  if (!last) return null;
  const x = { ...enclose(0, Math.max(1, steps ?? last.step), 2, 1), format: formatCompact };
  const curve = (name: string, index: number, value: (point: CurvePoint) => number | null | undefined) => ({
    name,
    colour: colour(index),
    points: points.flatMap((point) => {
      const y = value(point) ?? null;
      return y === null ? [] : { x: point.step, y };
    }),
  });
  const parts = Object.keys(last.parts).map((part, index) =>
    curve(part, index, (point) => point.parts[part]),
  );
  const shares = [
    curve("STOP", 0, (point) => point.stopRate),
    curve("all-equal groups", 1, (point) => point.equalGroups),
  ];
  const accuracy = [curve("held out", 0, (point) => point.validationAccuracy)];
  const heldOut = valuesOf(accuracy);
  const charts = [
    {
      title: "Reward",
      curves: parts,
      y: rewardAxis(valuesOf(parts)),
      format: (y?: number) => formatNumber(y, 2),
    },
    {
      title: "Samples",
      curves: shares,
      y: shareAxis([0, 1], undefined, 2),
      format: (y?: number) => formatPercent(y, 0),
    },
    ...(heldOut.length > 0
      ? [{ title: "Accuracy", curves: accuracy, y: shareAxis(heldOut, undefined, 4), format: formatPercent }]
      : []),
  ];
  return (
    <div className="curves">
      {charts.map(({ title, curves, y, format }) => (
        <figure key={title} aria-label={title}>
          <figcaption>
            {title} <span className="muted">by step</span>
          </figcaption>
          <Plot {...{ x, y, curves }} height={100} />
          <Legend
            entries={curves.map(({ name, colour, points }) => ({
              label: `${name} ${format(points.at(-1)?.y)}`,
              swatch: lineSwatch(colour),
            }))}
          />
        </figure>
      ))}
    </div>
  );
}
