import type { Finish, Runtime } from "../debate/call";
import type { Task } from "../debate/progress";
import type { Question } from "../debate/question";
import { messageOf, Pause, UserError } from "../debate/UserError";
import type { CurvePoint } from "../moderation/card";

export interface Job {
  id: number;
  kind: "run" | "ask" | "replay" | "import" | "questions" | "download" | "train";
  title: string;
  /** What it works on: a run's id, a debate's id, a moderator's id or a model's ref. */
  subject: string | null;
  /** The ids of the runs that it records, once they are planned. */
  runs: string[];
  state: "running" | "paused" | "done" | "failed";
  progress: { done: number; total: number; unit: string; stage: string } | null;
  secondsLeft: number | null;
  /** Generated tokens, over the time since the models were loaded. */
  tokensPerSecond: number | null;
  /** What each model really runs on. */
  runtimes: (Runtime & { model: string })[];
  /** The model calls that this job made, by how they ended. */
  calls: Readonly<Record<Finish, number>>;
  /** It keeps nothing until it ends, so there is no use in pausing it. */
  allOrNothing?: true;
  /** A training's curves so far. */
  curves?: CurvePoint[];
  /** The questions that it read, if they were asked for. */
  questions?: Question[];
  /** What came of it, or why it failed, paused itself or is waiting. */
  message: string | null;
}

export type JobEvent = { type: "job"; job: Job } | { type: "jobDismissed"; id: number };

export interface JobControl extends Task {
  signal: AbortSignal;
  job: Readonly<Job>;
  update(change: Partial<Job>): void;
}

/** Resolves to a sentence on what was done. It is called again to resume, so it must skip what is finished. */
export type Work = (control: JobControl) => Promise<string>;

interface Entry {
  job: Job;
  work: Work;
  abort: AbortController;
  settled: Promise<void>;
}

export const NO_CALLS: Job["calls"] = { stop: 0, length: 0, overflow: 0, error: 0 };

const REPORT_EVERY_MS = 100;

/** Long work, with progress, pause and resume. */
export class Jobs {
  readonly #entries = new Map<number, Entry>();
  #lastId = 0;

  constructor(private readonly emit: (event: JobEvent) => void) {}

  list(): Job[] {
    return [...this.#entries.values()].map(({ job }) => job);
  }

  start(
    about: Pick<Job, "kind" | "title" | "allOrNothing"> & { subject?: string },
    work: Work,
  ): { job: number } {
    const job: Job = {
      subject: null,
      runs: [],
      ...about,
      id: ++this.#lastId,
      state: "running",
      progress: null,
      secondsLeft: null,
      tokensPerSecond: null,
      runtimes: [],
      calls: NO_CALLS,
      message: null,
    };
    this.#launch(job, work);
    return { job: job.id };
  }

  async wait(id: number): Promise<Job> {
    const { job, settled } = this.#entry(id);
    await settled;
    return job;
  }

  pause(id: number): Promise<Job> {
    this.#entry(id).abort.abort();
    return this.wait(id);
  }

  resume(id: number): void {
    const { job, work } = this.#entry(id);
    if (job.state === "paused" || job.state === "failed") this.#launch(job, work);
  }

  async dismiss(id: number): Promise<void> {
    await this.pause(id);
    this.#entries.delete(id);
    this.emit({ type: "jobDismissed", id });
  }

  #entry(id: number): Entry {
    const entry = this.#entries.get(id);
    if (!entry) throw new UserError("That job is no longer there.");
    return entry;
  }

  #launch(job: Job, work: Work): void {
    const abort = new AbortController();
    let reportedAt = 0;
    let trailing: NodeJS.Timeout | undefined;
    let stageStart = { at: 0, done: 0 };

    const report = () => {
      clearTimeout(trailing);
      trailing = undefined;
      reportedAt = performance.now();
      this.emit({ type: "job", job: { ...job } });
    };
    const update = (change: Partial<Job>) => {
      // A straggler's report would bring back a job that has been dismissed.
      if (job.state !== "running" && !change.state) return;
      Object.assign(job, change);
      if (change.state || performance.now() - reportedAt > REPORT_EVERY_MS) report();
      else trailing ??= setTimeout(report, REPORT_EVERY_MS);
    };
    const onProgress: Task["onProgress"] = (progress) => {
      const now = performance.now();
      if (progress.stage !== job.progress?.stage) stageStart = { at: now, done: progress.done };
      const rate = (progress.done - stageStart.done) / ((now - stageStart.at) / 1000);
      update({ progress, secondsLeft: rate > 0 ? (progress.total - progress.done) / rate : null });
    };

    update({ state: "running", message: null, progress: null });
    const settled = work({ signal: abort.signal, job, update, onProgress }).then(
      (message) => update({ state: "done", message, secondsLeft: null }),
      (error: unknown) =>
        update({
          state: abort.signal.aborted || error instanceof Pause ? "paused" : "failed",
          message: abort.signal.aborted ? null : messageOf(error),
          secondsLeft: null,
        }),
    );
    this.#entries.set(job.id, { job, work, abort, settled });
  }
}
