import type { StoredDebate } from "./gradedDebate";
import { type ComparedMethod, countedVerdict, type Verdict } from "./verdict";

export type VerdictOf = (debate: StoredDebate) => Verdict | null;

const METHODS_KEPT = 64;

/** Remembers counted verdicts. A debate that changes is graded into a new object, so none goes stale. */
export class VerdictCache {
  readonly #byMethod = new Map<string, VerdictOf>();

  of(method: ComparedMethod): VerdictOf {
    const key = JSON.stringify(method);
    const verdictOf = this.#byMethod.get(key) ?? remembering(method);
    this.#byMethod.delete(key);
    this.#byMethod.set(key, verdictOf);
    const [oldest] = this.#byMethod.keys();
    if (oldest && this.#byMethod.size > METHODS_KEPT) this.#byMethod.delete(oldest);
    return verdictOf;
  }
}

// In arrays: with weak maps, each debate costs more the more there are.
function remembering(method: ComparedMethod): VerdictOf {
  const judged: StoredDebate[] = [];
  const verdicts: (Verdict | null)[] = [];
  return (debate) => {
    const { seq } = debate;
    if (judged[seq] !== debate) {
      verdicts[seq] = countedVerdict(method, debate);
      judged[seq] = debate;
    }
    return verdicts[seq] ?? null;
  };
}
