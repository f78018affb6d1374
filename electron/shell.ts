// Electron's main process: one window, and the engine beside it.
import { join, resolve } from "node:path";
import { app, dialog, Menu, nativeTheme } from "electron";
import { messageOf } from "../main/debate/UserError";
import type { ShellEvent } from "./bridge";
import { createWindow } from "./createWindow";
import { EngineProcess } from "./EngineProcess";
import { handleRequests } from "./handleRequests";
import { Settings } from "./Settings";
import { isStudyPath, Studies } from "./Studies";
import { confineBrowser } from "./servePage";

function studyIn(argv: string[], folder: string): string | undefined {
  const path = argv.find(isStudyPath);
  return path && resolve(folder, path);
}

/** The study that the system asked for, by a double click or on the command line. */
let requested = studyIn(process.argv, process.cwd());
let openRequested = (path: string) => {
  requested = path;
};

function start(): void {
  const settings = new Settings(join(app.getPath("userData"), "settings.json"));
  nativeTheme.themeSource = settings.values.theme;
  const window = createWindow(settings);
  const emit = (event: ShellEvent) => {
    if (!window.isDestroyed()) window.webContents.send("event", event);
  };
  const studies: Studies = new Studies(settings, () => {
    const { state } = studies;
    if (!window.isDestroyed()) window.setTitle(state.study ? `${state.study.name} – Moot` : "Moot");
    emit({ type: "shell", state });
  });
  const engine = new EngineProcess(emit, async (started) => {
    await studies.restore(started, requested);
    requested = undefined;
  });
  handleRequests({ window, engine, studies, settings, emit });
  // The engine starts while the page loads.
  void engine.use(async () => {});

  openRequested = (path) => {
    engine
      .use((it) => studies.open(it, path))
      .catch((error) => dialog.showMessageBox(window, { type: "error", message: messageOf(error) }));
  };
  app.on("second-instance", (_event, argv, folder) => {
    const path = studyIn(argv, folder);
    if (path) openRequested(path);
    if (window.isMinimized()) window.restore();
    window.show();
  });
  app.once("will-quit", (event) => {
    event.preventDefault();
    void engine.close().then(() => app.exit());
  });
}

// Left alone, the page keeps a hundred megabytes of replies that it no longer shows.
app.commandLine.appendSwitch("js-flags", "--max-semi-space-size=4 --heap-growing-percent=60");
app.setName("Moot");
app.setPath("userData", process.env.MOOT_USER_DATA ?? join(app.getPath("appData"), "Moot"));
if (app.requestSingleInstanceLock()) {
  confineBrowser();
  Menu.setApplicationMenu(null);
  app.on("open-file", (event, path) => {
    event.preventDefault();
    openRequested(path);
  });
  app.on("window-all-closed", () => app.quit());
  void app.whenReady().then(start);
} else {
  app.quit();
}
