import { createContext, memo, type ReactNode, use } from "react";
import {
  CartesianGrid,
  Line,
  LineChart,
  usePlotArea,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  YAxis,
  ZIndexLayer,
} from "recharts";
import { SaveChart } from "../../exports/picture/SaveChart";
import { InPanel } from "../Panel";
import type { Axis } from "./axes";
import type { Box, Point } from "./placeLabels";
import "./charts.css";

export interface Curve {
  name: string;
  points: Point[];
  colour: string;
  dashed?: boolean;
}

/** From figures to pixels. */
export interface Frame {
  x(value: number): number;
  y(value: number): number;
  area: Box;
}

interface PlotProps {
  x: Axis;
  y: Axis;
  curves?: Curve[];
  /** In pixels, in a window 720 high; it grows with the window and to fill its panel. */
  height: number;
  /** Draws the marks, over the curves. */
  children?(frame: Frame): ReactNode;
}

const ABOVE_CURVES = 1000;
const TITLE = { fill: "var(--ink-secondary)", fontWeight: 500 };

const DrawMarks = createContext<PlotProps["children"]>(undefined);

export function Plot({ children, height, ...chart }: PlotProps) {
  return (
    <div className="plot" style={{ minHeight: `max(${height}px, ${height / 7.2}vh)` }}>
      <DrawMarks value={children}>
        <Chart {...chart} />
      </DrawMarks>
      {!use(InPanel) && <SaveChart />}
    </div>
  );
}

type ChartProps = Pick<PlotProps, "x" | "y" | "curves">;

const lookOf = (chart: ChartProps) =>
  JSON.stringify([
    chart,
    ...[chart.x, chart.y].map(({ ticks, format }) => ticks.map((tick) => format(tick))),
  ]);

/** Axes and curves are slow to draw, so they stand while only the marks move. */
const Chart = memo(Axes, (before, now) => lookOf(before) === lookOf(now));

function Axes({ x, y, curves = [] }: ChartProps) {
  const scale = ({ domain, ticks, format }: Axis) =>
    ({
      type: "number",
      domain,
      ticks,
      tickFormatter: format,
      allowDataOverflow: true,
      tickLine: false,
      stroke: "var(--ink-muted)",
    }) as const;
  return (
    <LineChart
      responsive
      accessibilityLayer={false}
      margin={{ top: 16, right: 16, bottom: 0, left: 0 }}
      style={{ position: "absolute", inset: 0 }}
    >
      <CartesianGrid stroke="var(--border)" vertical={false} syncWithTicks />
      <XAxis
        {...scale(x)}
        dataKey="x"
        height={x.title ? 40 : 22}
        axisLine={{ stroke: "var(--border-strong)" }}
        label={{ value: x.title, ...TITLE, position: "insideBottom", offset: 2 }}
      />
      <YAxis
        {...scale(y)}
        dataKey="y"
        width={y.title ? 58 : 44}
        interval={0}
        axisLine={false}
        label={{
          value: y.title,
          ...TITLE,
          angle: -90,
          position: "insideLeft",
          offset: 6,
          textAnchor: "middle",
        }}
      />
      {curves.map(({ name, points, colour, dashed }) => (
        <Line
          key={name}
          data={points}
          dataKey="y"
          stroke={colour}
          strokeWidth={dashed ? 1.25 : 1.75}
          strokeDasharray={dashed ? "5 4" : undefined}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
      <ZIndexLayer zIndex={ABOVE_CURVES}>
        <Marks />
      </ZIndexLayer>
    </LineChart>
  );
}

function Marks() {
  const draw = use(DrawMarks);
  const [x, y, area] = [useXAxisScale(), useYAxisScale(), usePlotArea()];
  return draw && x && y && area
    ? draw({ x: (value) => x(value) ?? 0, y: (value) => y(value) ?? 0, area })
    : null;
}

/** Puts a real button at a point of the plot, so that marks take focus and tooltips like any other figure. */
export function At({ x, y, children }: Point & { children: ReactNode }) {
  return (
    <foreignObject x={x} y={y} width={1} height={1} className="plot-anchor">
      {children}
    </foreignObject>
  );
}
