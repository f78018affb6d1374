import type { Scope } from "../analysis/caseFilter";
import type { StoredDebate } from "../analysis/gradedDebate";
import { VerdictCache } from "../analysis/VerdictCache";
import type { ComparedMethod } from "../analysis/verdict";
import type { DebateHead } from "../debate/record";
import { UserError } from "../debate/UserError";
import type { Method } from "../moderation/method";
import { ORACLE, ruleMethods } from "../moderation/namedMethods";
import { Grades } from "../study/Grades";
import { LabelIndex } from "../study/LabelIndex";
import { listMethods } from "../study/methods";
import { findRun } from "../study/runs";
import type { Study } from "../study/Study";
import { searchDebates } from "../study/search";

/** A study with what is kept in memory while it is open. */
export class OpenStudy {
  grades: Grades;
  labels: LabelIndex;
  readonly verdicts = new VerdictCache();
  /** The debates that a job of this process is working on, and when each is free again. */
  readonly claims = new Map<number, Promise<unknown>>();

  #lastSearch?: { words: string; among: readonly StoredDebate[]; found: Set<number> | null };

  constructor(readonly study: Study) {
    this.grades = new Grades(study);
    this.labels = new LabelIndex(study);
  }

  /** Resolves once no write is waiting and no debate is being graded. */
  async idle(): Promise<void> {
    await this.study.idle();
    await this.grades.idle();
  }

  /** Grades and labels read only what is new, and so would never see that a debate is gone. */
  forget(): void {
    this.grades = new Grades(this.study);
    this.labels = new LabelIndex(this.study);
  }

  /** Remembered until a debate changes: the count, each page of the list and each step through it all ask. */
  async search(words: string): Promise<ReadonlySet<number> | null> {
    const among = await this.grades.all();
    if (this.#lastSearch?.words !== words || this.#lastSearch.among !== among)
      this.#lastSearch = { words, among, found: searchDebates(this.study, words) };
    return this.#lastSearch.found;
  }

  /** Every method for these debates: the rules, those that were added, and the oracle. */
  methods(debates: readonly DebateHead[]): ComparedMethod[] {
    const lastRound = debates.reduce(
      (most, { horizon, origin }) => (origin === "illustration" ? most : Math.max(most, horizon)),
      0,
    );
    return [...ruleMethods(lastRound), ...listMethods(this.study), { name: ORACLE }];
  }

  method(debates: readonly StoredDebate[], method: string | Method): ComparedMethod {
    if (typeof method !== "string") return method;
    const methods = this.methods(debates);
    const found = methods.find(({ name }) => name === method);
    if (found) return found;
    throw new UserError(
      `There is no method named "${method}". There are: ${methods.map(({ name }) => name).join(", ")}.`,
    );
  }

  /** The debates in scope, or else their branches. */
  async select(
    { runs, benchmarks, common }: Scope,
    { branches = false } = {},
  ): Promise<readonly StoredDebate[]> {
    const all = await (branches ? this.grades.branches() : this.grades.all());
    const runIds = runs?.map((key) => findRun(this.study, key).id);
    const debates = all.filter(
      ({ runId, benchmark }) =>
        (runIds?.includes(runId) ?? true) && (benchmarks?.includes(benchmark) ?? true),
    );
    if (!common) return debates;
    const present = this.methods(debates)
      .map((method) => this.verdicts.of(method))
      .filter((verdictOf) => debates.some(verdictOf));
    return debates.filter((debate) => present.every((verdictOf) => verdictOf(debate)));
  }
}
