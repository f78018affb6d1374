import type { Output, Scope } from "../../main/api/contract";
import { navigate, useHistory, useLocation } from "../app/navigation";
import type { LabelChartView } from "../labels/LabelChart";
import type { Pair } from "./PairPicker";

export type Report = Output<"compare.report">;

/** A report with the scope that it is about, which every figure needs to name its debates. */
export interface Figures {
  report: Omit<Report, "groups">;
  scope: Scope;
}

export type Tab = "overview" | "benchmarks" | "measures" | "rounds" | "threshold" | "labels" | "runs";

/** All that the screen shows. It lives in the history, so that Back finds the screen as it was left. */
export interface View {
  screen: "compare";
  scope?: Scope;
  tab?: Tab;
  reference?: string;
  pair?: Pair;
  /** The two runs that are compared, by id. */
  runs?: Pair;
  /** Which of the paper's settings stands beside the study's figures. */
  paper?: string;
  moderator?: string;
  threshold?: number;
  labels?: LabelChartView;
  /** The figure that was opened in Cases, and how far the screen was scrolled then. */
  left?: { figure: string; scrollTop: number };
}

export const useView = (): View => useLocation("compare");

export function currentView(): View | null {
  const { current } = useHistory.getState();
  return current.screen === "compare" ? current : null;
}

export function changeView(change: Partial<View>): void {
  const view = currentView();
  if (!view) return;
  const changed: View = { ...view, left: undefined, ...change };
  navigate(changed, { replace: true });
}
