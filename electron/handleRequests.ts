import { basename } from "node:path";
import { type BrowserWindow, clipboard, dialog, nativeTheme, shell } from "electron";
import { z } from "zod";
import { type ShellEvent, type ShellInput, type ShellOutput, type ShellRequest, shellInputs } from "./bridge";
import type { EngineProcess } from "./EngineProcess";
import { handle } from "./handle";
import type { Settings } from "./Settings";
import { isStudyPath, type Studies } from "./Studies";
import { setMenu } from "./setMenu";

interface Shell {
  window: BrowserWindow;
  engine: EngineProcess;
  studies: Studies;
  settings: Settings;
  emit: (event: ShellEvent) => void;
}

type Handlers = { [R in ShellRequest]: (input: ShellInput<R>) => ShellOutput<R> | Promise<ShellOutput<R>> };

const studyFilters = [{ name: "Moot study", extensions: ["moot"] }];

export function handleRequests({ window, engine, studies, settings, emit }: Shell): void {
  const open = (path: string | null, create = false) => engine.use((it) => studies.open(it, path, create));
  const grant = (path: string, access: "read" | "write") => engine.use((it) => it.grant(path, access));
  /** The paths that were chosen to save to, by handle. */
  const saved = new Map<string, string>();

  const handlers: Handlers = {
    call({ name, input }) {
      // The title, the recent list and a restart all rest on the shell knowing which study is open.
      if (name.startsWith("study.open")) throw new Error("Only the shell opens a study.");
      return engine.use((it) => it.call(name, input));
    },
    state: () => engine.use(async () => studies.state),
    async newStudy() {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: "New study",
        defaultPath: "Untitled.moot",
        filters: studyFilters,
      });
      if (!canceled) await open(isStudyPath(filePath) ? filePath : `${filePath}.moot`, true);
    },
    async openStudy() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: "Open a study",
        filters: studyFilters,
        properties: ["openFile"],
      });
      if (filePaths[0]) await open(filePaths[0]);
    },
    openDemo: () => open(null),
    openRecent: ({ id }) => engine.use((it) => studies.openRecent(it, id)),
    async pickFiles({ title, filters, multiple }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        filters,
        properties: multiple ? ["openFile", "multiSelections"] : ["openFile"],
      });
      return Promise.all(filePaths.map((path) => grant(path, "read")));
    },
    async pickSaveFile({ title, filters, name }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title,
        filters,
        defaultPath: basename(name),
        properties: ["showOverwriteConfirmation", "createDirectory"],
      });
      if (canceled) return null;
      const file = await grant(filePath, "write");
      saved.set(file.handle, filePath);
      return file;
    },
    showSaved({ handle }) {
      const path = saved.get(handle);
      if (!path) throw new Error("No such file was saved.");
      shell.showItemInFolder(path);
    },
    setTheme(theme) {
      nativeTheme.themeSource = theme;
      settings.update({ theme });
      emit({ type: "shell", state: studies.state });
    },
    setMenu: (items) => setMenu(items, (id) => emit({ type: "command", id })),
    copyText: (text) => clipboard.writeText(text),
  };

  for (const name of Object.keys(handlers) as ShellRequest[]) {
    handle<unknown>(
      window,
      `request:${name}`,
      shellInputs[name],
      handlers[name] as (input: unknown) => unknown,
    );
  }
  handle(window, "drop", z.array(z.string()), async (paths) => {
    const study = paths.find(isStudyPath);
    if (study) await open(study);
    return Promise.all(paths.filter((path) => !isStudyPath(path)).map((path) => grant(path, "read")));
  });
}
