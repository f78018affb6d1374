import { setImmediate } from "node:timers/promises";
import { GRADE_VERSION, type GradedDebate, gradeDebate, type StoredDebate } from "../analysis/gradedDebate";
import type { Task } from "../debate/progress";
import { hearTrained, unheard } from "../moderation/hearTrained";
import type { Moderator } from "../moderation/moderator";
import { readDebate } from "./debates";
import { listModerators } from "./methods";
import type { Study } from "./Study";

interface Stale {
  revision: number;
  /** Its grade, where that stands but a trained moderator has yet to hear it. */
  stored: GradedDebate | null;
  /** It was just imported, or lacks only that moderator: no figure is wrong without it, only incomplete. */
  canWait: boolean;
}

const SAVE_EVERY = 250;
/** The engine has one thread, so the window's questions wait this long at most for their turn. */
const SLICE_MS = 8;

/** Every debate of a study, graded and in memory. Only what changed is read or graded again. */
export class Grades {
  readonly #bySeq = new Map<number, StoredDebate>();
  readonly #stale = new Map<number, Stale>();
  readonly #unsaved: [seq: number, revision: number, version: string, data: string][] = [];
  readonly #underWay = new Set<Promise<void>>();
  #lists: { debates: StoredDebate[]; branches: StoredDebate[] } | null = null;
  #revision = 0;
  #moderators: Moderator[] = [];
  #jobs = 0;

  constructor(private readonly study: Study) {}

  /**
   * Illustrations first, then in the order they were added. Branches are apart, so that nothing counts them.
   * A job passes its task, and takes on the bulk of the grading: other callers meanwhile get what is ready.
   */
  async all(task?: Task): Promise<readonly StoredDebate[]> {
    const grading = task ? this.asJob(() => this.#grade(task)) : this.#grade();
    this.#underWay.add(grading);
    await grading.finally(() => this.#underWay.delete(grading));
    return this.#listed().debates;
  }

  /** Parents before their branches. */
  async branches(): Promise<readonly StoredDebate[]> {
    await this.all();
    return this.#listed().branches;
  }

  /** Leaves the debates that `work` imports for it to grade, even if another caller finds them first. */
  async asJob<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#jobs++;
    try {
      return await work();
    } finally {
      this.#jobs--;
    }
  }

  idle(): Promise<unknown> {
    return Promise.allSettled(this.#underWay);
  }

  async #grade(task?: Task): Promise<void> {
    this.#findChanges();
    const total = this.#stale.size;
    let sliceStart = performance.now();
    // Several callers may go through the map at once. Each debate is graded by the first to reach it.
    for (const [seq, { revision, stored, canWait }] of this.#stale) {
      if (canWait && this.#jobs > 0 && !task) continue;
      const record = readDebate(this.study, seq);
      const graded = hearTrained(stored ?? gradeDebate(record), record, this.#moderators);
      this.#unsaved.push([seq, revision, GRADE_VERSION, JSON.stringify(graded)]);
      this.#keep(seq, revision, graded);
      if (this.#unsaved.length >= SAVE_EVERY) this.#save();
      if (this.#stale.size === 0 || performance.now() - sliceStart < SLICE_MS) continue;
      const done = Math.max(0, total - this.#stale.size);
      task?.onProgress?.({ done, total, unit: "debates", stage: "Grading" });
      await setImmediate();
      sliceStart = performance.now();
    }
    if (task || this.#jobs === 0) this.#save();
  }

  #findChanges(): void {
    // Moderators are only ever added. A new one that was trained has to be heard on every debate.
    const [count] = this.study.column<number>("select count(*) from moderator");
    if (count !== this.#moderators.length) {
      this.#moderators = listModerators(this.study);
      for (const debate of this.#bySeq.values()) if (!this.#stale.has(debate.seq)) this.#checkHeard(debate);
    }
    const changed = this.study.each<{
      seq: number;
      revision: number;
      horizon: number;
      origin: string;
      data: string | null;
    }>(
      `select seq, debate.revision, horizon, origin, data from debate
       left join grade on grade.debate = seq and grade.revision = debate.revision and version = ?
       where debate.revision > ?`,
      GRADE_VERSION,
      this.#revision,
    );
    let latest = this.#revision;
    for (const { seq, revision, horizon, origin, data } of changed) {
      latest = Math.max(latest, revision);
      const stored = data === null ? null : usableGrade(data, horizon);
      const canWait = origin === "imported" && !this.#bySeq.has(seq);
      if (stored) this.#checkHeard(this.#keep(seq, revision, stored));
      else this.#stale.set(seq, { revision, stored, canWait });
    }
    this.#revision = latest;
  }

  #checkHeard(stored: StoredDebate): void {
    if (unheard(stored, this.#moderators).length > 0)
      this.#stale.set(stored.seq, { revision: stored.revision, stored, canWait: true });
  }

  #keep(seq: number, revision: number, graded: GradedDebate): StoredDebate {
    const debate = Object.assign(graded, { seq, revision });
    this.#bySeq.set(seq, debate);
    this.#stale.delete(seq);
    this.#lists = null;
    return debate;
  }

  #save(): void {
    if (this.#unsaved.length === 0) return;
    const store = () => {
      for (const row of this.#unsaved.splice(0))
        this.study.run("insert or replace into grade values (?, ?, ?, ?)", ...row);
    };
    if (this.study.readOnly) this.#unsaved.length = 0;
    else this.study.writeIfFree(store);
  }

  #listed() {
    if (this.#lists) return this.#lists;
    const rank = (debate: StoredDebate) => Number(debate.origin !== "illustration");
    const ordered = [...this.#bySeq.values()].sort((a, b) => rank(a) - rank(b) || a.seq - b.seq);
    this.#lists = {
      debates: ordered.filter(({ origin }) => origin !== "branch"),
      branches: ordered.filter(({ origin }) => origin === "branch"),
    };
    return this.#lists;
  }
}

/** A grade is derived, so one that is damaged is made again. */
function usableGrade(data: string, horizon: number): GradedDebate | null {
  try {
    const grade: GradedDebate = JSON.parse(data);
    return grade.horizon === horizon && Array.isArray(grade.rounds) ? grade : null;
  } catch {
    return null;
  }
}
