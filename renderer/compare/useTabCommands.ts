import { showScreen } from "../app/navigation";
import { useCommand } from "../commands/useCommand";
import { changeView, type Tab } from "./view";

const showTab = (tab: Tab) => () => {
  showScreen("compare");
  changeView({ tab });
};

/** Compare's tabs can be reached from any screen. */
export function useTabCommands(enabled: boolean): void {
  useCommand("overviewTab", enabled && showTab("overview"));
  useCommand("benchmarksTab", enabled && showTab("benchmarks"));
  useCommand("measuresTab", enabled && showTab("measures"));
  useCommand("roundsTab", enabled && showTab("rounds"));
  useCommand("thresholdTab", enabled && showTab("threshold"));
  useCommand("labelsTab", enabled && showTab("labels"));
  useCommand("runsTab", enabled && showTab("runs"));
}
