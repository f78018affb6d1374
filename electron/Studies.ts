import { basename, dirname } from "node:path";
import { app } from "electron";
import type { Output } from "../main/api/contract";
import { contentId } from "../main/debate/contentId";
import { messageOf, UserError } from "../main/debate/UserError";
import type { ShellState } from "./bridge";
import type { RemoteEngine } from "./EngineProcess";
import type { Settings } from "./Settings";

const RECENT_STUDIES = 8;
const nameOf = (path: string) => basename(path, ".moot");

export const isStudyPath = (path: string) => path.toLowerCase().endsWith(".moot");

/** Returns the paths to list as recent, as `openDemo` does. */
async function openFile(engine: RemoteEngine, path: string, create: boolean): Promise<string[]> {
  await engine.call("study.open", { file: (await engine.grant(path, "write")).handle, create });
  return [path];
}

/** The copies of earlier demos join the recent studies, so that the user can find their work in them. */
async function openDemo(engine: RemoteEngine): Promise<string[]> {
  const { handle: folder } = await engine.grant(app.getPath("userData"), "write");
  return ((await engine.call("study.openDemo", { folder })) as Output<"study.openDemo">).earlier;
}

/** Which study is open and which were. A null path stands for the demo. */
export class Studies {
  private study: ShellState["study"] = null;
  private problem: string | null = null;

  constructor(
    private readonly settings: Settings,
    private readonly onChange: () => void,
  ) {}

  get state(): ShellState {
    const { recent, theme } = this.settings.values;
    return {
      study: this.study,
      recent: recent.map((path) => ({ id: contentId(path), name: nameOf(path), folder: dirname(path) })),
      theme,
      problem: this.problem,
    };
  }

  async open(engine: RemoteEngine, path: string | null, create = false): Promise<void> {
    const listed = path === null ? await openDemo(engine) : await openFile(engine, path, create);
    this.settings.update({
      last: path,
      recent: [...new Set([...listed, ...this.settings.values.recent])].slice(0, RECENT_STUDIES),
    });
    this.study = { id: contentId(path), name: path ? nameOf(path) : "Demo study", demo: path === null };
    this.problem = null;
    this.onChange();
  }

  async openRecent(engine: RemoteEngine, id: string): Promise<void> {
    const path = this.settings.values.recent.find((recent) => contentId(recent) === id);
    if (!path) throw new UserError("That study is no longer among the recent ones.");
    await this.open(engine, path);
  }

  /** Opens a study that nobody is waiting on; a failure is shown in the window in its place. */
  async restore(engine: RemoteEngine, path = this.settings.values.last): Promise<void> {
    try {
      await this.open(engine, path);
    } catch (error) {
      this.study = null;
      this.problem = messageOf(error);
      this.onChange();
    }
  }
}
