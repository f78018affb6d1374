import type { Task } from "../debate/progress";
import { UserError } from "../debate/UserError";
import { Study } from "../study/Study";
import { type Draft, Drafts } from "./Drafts";
import { FileGrants } from "./FileGrants";
import { type ImportOrder, runImport } from "./imports/runImport";
import { type JobEvent, Jobs } from "./Jobs";
import { loadLocalModels, type Models } from "./Models";
import { OpenStudy } from "./OpenStudy";

export type EngineEvent =
  /** Stored data changed, here or in another program. */
  { type: "study" } | JobEvent | { type: "stream"; drafts: Draft[] };

export interface EngineOptions {
  emit(event: EngineEvent): void;
  /** A packed study to stand in for the shipped demo. */
  demoPath?: string;
  loadModels?: () => Promise<Models>;
  /** By default it works on the engine's own thread, which answers nothing meanwhile. */
  runImport?: typeof runImport;
}

const ANNOUNCE_AFTER_MS = 60;
const LOOK_OUTSIDE_EVERY_MS = 1000;

/** What every procedure works with. */
export class Engine {
  readonly files = new FileGrants();
  readonly jobs = new Jobs((event) => this.options.emit(event));
  readonly drafts = new Drafts((drafts) => this.options.emit({ type: "stream", drafts }));
  #open: OpenStudy | null = null;
  #models: Promise<Models> | null = null;
  #watcher: NodeJS.Timeout | undefined;
  #announcement: NodeJS.Timeout | undefined;

  constructor(readonly options: EngineOptions) {}

  get open(): OpenStudy {
    if (!this.#open) throw new UserError("No study is open. Create or open one first.");
    return this.#open;
  }

  get study(): Study {
    return this.open.study;
  }

  now(): string {
    return new Date().toISOString();
  }

  models(): Promise<Models> {
    this.#models ??= (this.options.loadModels ?? loadLocalModels)();
    return this.#models;
  }

  runImport(order: Omit<ImportOrder, "at">, task: Task = {}): Promise<string[]> {
    return (this.options.runImport ?? runImport)(this.study, { ...order, at: this.now() }, task);
  }

  /** The study that was open stays so if the new one cannot be opened. */
  async openStudy(path: string, create: boolean): Promise<void> {
    const study = new Study(path, { create });
    if (study.path === this.#open?.study.path) return study.close();
    await this.#closeStudy();
    study.onChange = () => this.#announce();
    let version = study.outsideVersion();
    this.#watcher = setInterval(() => {
      const before = version;
      version = study.outsideVersion();
      if (version !== before) this.#announce();
    }, LOOK_OUTSIDE_EVERY_MS).unref();
    this.#open = new OpenStudy(study);
    this.#announce();
  }

  async close(): Promise<void> {
    await Promise.all(this.jobs.list().map(({ id }) => this.jobs.pause(id)));
    await this.#closeStudy();
    await (await this.#models)?.pool.dispose();
  }

  async #closeStudy(): Promise<void> {
    const onStudy = this.jobs.list().filter(({ kind }) => kind !== "download");
    await Promise.all(onStudy.map(({ id }) => this.jobs.dismiss(id)));
    clearInterval(this.#watcher);
    await this.#open?.idle();
    this.#open?.study.close();
    this.#open = null;
  }

  #announce(): void {
    this.#announcement ??= setTimeout(() => {
      this.#announcement = undefined;
      this.options.emit({ type: "study" });
    }, ANNOUNCE_AFTER_MS).unref();
  }
}
