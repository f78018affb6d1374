import { lazy, Suspense } from "react";
import type { Scope } from "../../main/api/contract";
import { type Location, useHistory } from "../app/navigation";
import { useCommand } from "../commands/useCommand";
import { beginExport, type ExportStart, endExport, useExporting } from "./exporting";
import { chartsShown, useCharts } from "./picture/SaveChart";
import { showSaved, useLastSaved } from "./toastSaved";

const ExportDialog = lazy(async () => ({ default: (await import("./ExportDialog")).ExportDialog }));
const PictureDialog = lazy(async () => ({
  default: (await import("./picture/PictureDialog")).PictureDialog,
}));

/** What the screen shows is the likeliest thing to be exported. */
function shownAt(location: Location): ExportStart {
  switch (location.screen) {
    case "compare": {
      const { scope, reference }: { scope?: Scope; reference?: string } = location;
      return { what: "table", filter: scope, reference };
    }
    case "cases":
      return { what: "debates", format: "html", filter: location.filter, debate: location.debate };
    case "debate":
      return { what: "debates", format: "html", debate: location.debate, alone: true };
    default:
      return { what: "debates" };
  }
}

const here = () => shownAt(useHistory.getState().current);

function saveChart(): void {
  const charts = chartsShown();
  const focused = charts.find((chart) => chart.contains(document.activeElement));
  useCharts.setState({ saving: focused ?? charts[0] ?? null });
}

/** Mounted for as long as one study is open. */
export function Exports() {
  const start = useExporting();
  const saving = useCharts(({ saving }) => saving);
  const showsDebate = useHistory(({ current }) => "debate" in current && Boolean(current.debate));
  useCommand("export", () => beginExport(here()));
  useCommand("exportTable", () => beginExport(here().what === "table" ? here() : { what: "table" }));
  useCommand("exportCase", showsDebate && (() => beginExport({ ...here(), alone: true })));
  useCommand("exportSpec", () => beginExport({ what: "spec" }));
  const saved = useLastSaved();
  useCommand("showSaved", saved && (() => showSaved(saved)));
  useCommand("saveChart", useCharts(({ frames }) => frames.length > 0) && saveChart);

  return (
    <Suspense>
      {start && <ExportDialog start={start} onClose={endExport} />}
      {saving && <PictureDialog first={saving} onClose={() => useCharts.setState({ saving: null })} />}
    </Suspense>
  );
}
