import type { StoredDebate } from "./gradedDebate";
import {
  type Cluster,
  designEffect,
  type Interval,
  mcNemar,
  type PairCounts,
  pairedInterval,
  wilson,
} from "./statistics";
import type { Verdict } from "./verdict";

/** One method's verdicts, in the order of a sample's debates. */
export type Column = readonly (Verdict | null)[];

export interface Paired extends PairCounts {
  /** The debates on which both have a verdict. */
  n: number;
  /** A's accuracy less B's. */
  difference: number;
  interval: Interval;
  p: number;
}

export function pairCell(a: Verdict, b: Verdict): keyof PairCounts {
  return a.right ? (b.right ? "both" : "onlyA") : b.right ? "onlyB" : "neither";
}

export const isInCell = (a: Verdict, b: Verdict, cell: keyof PairCounts | "onlyOne") =>
  cell === "onlyOne" ? a.right !== b.right : pairCell(a, b) === cell;

/** Debates that are measured together. Repeats of a question are one cluster in every interval and test. */
export class Sample {
  readonly questions: number;
  readonly #clusterOf: number[];

  constructor(readonly debates: readonly StoredDebate[]) {
    const numbers = new Map<string, number>();
    this.#clusterOf = debates.map(
      ({ questionId }) => numbers.get(questionId) ?? numbers.set(questionId, numbers.size).size - 1,
    );
    this.questions = numbers.size;
  }

  accuracyInterval(column: Column, right: number, n: number): Interval {
    const effect = designEffect(
      this.#repeats((index) => (column[index] ? Number(column[index].right) : null)) ?? [],
    );
    return wilson(right / effect, n / effect);
  }

  compare(a: Column, b: Column): Paired | null {
    let [both, onlyA, onlyB, neither] = [0, 0, 0, 0];
    for (let index = 0; index < a.length; index++) {
      const first = a[index];
      const second = b[index];
      if (!first || !second) continue;
      const cell = pairCell(first, second);
      if (cell === "both") both++;
      else if (cell === "onlyA") onlyA++;
      else if (cell === "onlyB") onlyB++;
      else neither++;
    }
    const n = both + onlyA + onlyB + neither;
    if (n === 0) return null;
    const clusters = this.#repeats((i) => (a[i] && b[i] ? Number(a[i].right) - Number(b[i].right) : null));
    const effect = designEffect(clusters ?? []);
    return {
      ...{ both, onlyA, onlyB, neither },
      n,
      difference: (onlyA - onlyB) / n,
      interval: pairedInterval({
        both: both / effect,
        onlyA: onlyA / effect,
        onlyB: onlyB / effect,
        neither: neither / effect,
      }),
      // With repeats, each question counts once, for the method that was right on it more often.
      p: clusters
        ? mcNemar(clusters.filter(({ sum }) => sum > 0).length, clusters.filter(({ sum }) => sum < 0).length)
        : mcNemar(onlyA, onlyB),
    };
  }

  /** Null when no question is repeated. */
  #repeats(valueAt: (index: number) => number | null): Cluster[] | null {
    if (this.questions === this.debates.length) return null;
    const clusters: Cluster[] = Array.from({ length: this.questions }, () => ({
      size: 0,
      sum: 0,
      squares: 0,
    }));
    for (const [index, number] of this.#clusterOf.entries()) {
      const value = valueAt(index);
      const cluster = clusters[number];
      if (value === null || !cluster) continue;
      cluster.size++;
      cluster.sum += value;
      cluster.squares += value * value;
    }
    return clusters.filter(({ size }) => size > 0);
  }
}
