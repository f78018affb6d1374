import { FolderOpen } from "lucide-react";
import { Suspense, useState } from "react";
import { CommandPalette } from "../commands/CommandPalette";
import { ShortcutSheet } from "../commands/ShortcutSheet";
import { runCommand, useCommand } from "../commands/useCommand";
import { useCommandInput } from "../commands/useCommandInput";
import { Button } from "../components/Button";
import { EmptyState } from "../components/EmptyState";
import { Screen } from "../components/Screen";
import { Toasts } from "../components/Toasts";
import { Exports } from "../exports/Exports";
import { BlindCover } from "../labels/BlindCover";
import { Labelling } from "../labels/Labelling";
import { useBlind } from "../labels/useLabelling";
import { DropTarget } from "./DropTarget";
import { useHistory } from "./navigation";
import { RemovalDialog, useRemoving } from "./RemovalDialog";
import { ScreenBoundary } from "./ScreenBoundary";
import { Sidebar } from "./Sidebar";
import { screens } from "./screens";
import { useAppCommands } from "./useAppCommands";
import { useShell } from "./useShell";
import "./App.css";

export function App() {
  const shell = useShell();
  const screen = useHistory(({ current }) => current.screen);
  const [overlay, setOverlay] = useState<"palette" | "shortcuts" | null>(null);
  useCommand("palette", () => setOverlay("palette"));
  useCommand("shortcuts", () => setOverlay("shortcuts"));

  const { View, title } = screens[screen];
  const hasStudy = Boolean(shell?.study);
  const blind = useBlind() && hasStudy;
  const removing = useRemoving();

  return (
    <div className="app">
      {shell && (
        <>
          <Sidebar shell={shell} screen={screen} />
          <main className="app-panel">
            <ScreenBoundary key={`${shell.study?.id} ${screen}`}>
              <Suspense>
                {blind && screen !== "cases" ? (
                  <BlindCover title={title} />
                ) : hasStudy || screen === "models" ? (
                  !removing && <View />
                ) : (
                  <NoStudy problem={shell.problem} />
                )}
              </Suspense>
            </ScreenBoundary>
          </main>
          {shell.study && !blind && <Exports key={shell.study.id} />}
          {shell.study && <Labelling key={`labels ${shell.study.id}`} />}
        </>
      )}
      {overlay === "palette" && <CommandPalette screen={title} onClose={() => setOverlay(null)} />}
      {overlay === "shortcuts" && <ShortcutSheet onClose={() => setOverlay(null)} />}
      <RemovalDialog />
      <Commands hasStudy={hasStudy} blind={blind} />
      <DropTarget />
      <Toasts />
    </div>
  );
}

/** A component of its own, so that a command coming alive does not redraw the whole app. */
function Commands(state: Parameters<typeof useAppCommands>[0]) {
  useAppCommands(state);
  useCommandInput();
  return null;
}

function NoStudy({ problem }: { problem: string | null }) {
  const actions = (
    <>
      <Button variant="primary" onPress={() => runCommand("newStudy")}>
        New study
      </Button>
      <Button onPress={() => runCommand("openStudy")}>Open a study</Button>
      <Button onPress={() => runCommand("openDemo")}>Open the demo</Button>
    </>
  );
  return (
    <Screen title="Moot" fill>
      <EmptyState icon={FolderOpen} title="No study is open" actions={actions}>
        {problem}
      </EmptyState>
    </Screen>
  );
}
