import {
  attempt,
  proportion,
  realOf,
  type Scalar,
  sameScalar,
  subtract,
} from "../../../grading/maths/scalar";
import { type Expression, substitute, type Values } from "./readExpression";
import type { Givens } from "./readGivens";
import { allHold, holds, type Link, readLinks } from "./readLinks";

/** What came of recomputing a reply's steps. */
export interface Working {
  /** The results of its sums that are right. */
  reached: number[];
  /** What its wrong sums really come to. */
  repaired: number[];
  /** The last sum that gives its answer is right, or wrong. */
  yieldsAnswer: boolean | null;
  /** Rewritings that change an expression's value. */
  misrewrites: number;
  /** The share of its steps from one equation to the next that are no mere rearrangement. */
  leaps: number;
  /** The values that it finds meet its own equations, or fail one. */
  meetsOwn: boolean | null;
  /** The same for the question's equations, and for the expression that the question asks for. */
  meetsGiven: boolean | null;
}

const NO_VALUES: Values = new Map();
const MAX_READINGS = 4;

const isEquation = ({ sign, modulus }: Link) => sign === "=" || modulus !== null;

/** The variables' last values, then the same with an earlier value of one: a reply may list roots or try cases. */
function readings(links: readonly Link[], givens: Givens): Values[] {
  const assignments = [...new Set(links.map(({ assigns }) => assigns))].filter((found) => found !== null);
  const last = new Map([...givens.values, ...assignments]);
  const earlier = assignments.filter(([name, value]) => last.get(name) !== value).slice(1 - MAX_READINGS);
  return [last, ...earlier.map((assignment) => new Map([...last, assignment]))];
}

/** Recomputes what a reply wrote. It solves nothing, and knows no gold answer. */
export function checkWorking(reply: string, answer: Expression | null, givens: Givens): Working {
  const links = readLinks(reply, givens.expand);
  const values = readings(links, givens);
  const met = (link: Link) => {
    let result: boolean | null = null;
    for (const reading of values) {
      result = holds(link, reading);
      if (result !== false) break;
    }
    return result;
  };

  const sums = { reached: [] as number[], repaired: [] as number[], yieldsAnswer: null as boolean | null };
  const own: (boolean | null)[] = [];
  let [misrewrites, steps, leaps] = [0, 0, 0];
  let previous: { variables: string; difference: Scalar } | undefined;
  for (const link of links) {
    const { left, right, opens } = link;
    if (left.value.constant && right.value.constant) {
      const bare = left.tokens.length === 1;
      // "Step 1 = 5" is a label.
      const sound =
        bare && opens && right.tokens.length === 1 && !link.modulus ? null : holds(link, NO_VALUES);
      if (sound === null) continue;
      sums[sound ? "reached" : "repaired"].push(realOf(left.value));
      if (answer && !(bare && sound) && sameScalar(answer.value, right.value)) sums.yieldsAnswer = sound;
    } else if (isEquation(link) && !sameScalar(left.value, right.value)) {
      if (!opens && left.variables.join() === right.variables.join()) misrewrites++;
      if (link.assigns) continue;
      own.push(met(link));
      const difference = opens && !link.modulus ? attempt(() => subtract(left.value, right.value)) : null;
      if (!difference) continue;
      const variables: string = [...new Set([...left.variables, ...right.variables])].sort().join();
      if (previous?.variables === variables) {
        steps++;
        if (proportion(previous.difference, difference) === 0) leaps++;
      }
      previous = { variables, difference };
    }
  }

  const asked = givens.asked && givens.asked.tokens.length > 1 && !givens.asked.value.constant;
  const value = asked && givens.asked && substitute(givens.asked, values[0] ?? NO_VALUES);
  const givesAsked = value && answer ? sameScalar(value.value, answer.value) : null;
  return {
    ...sums,
    misrewrites,
    leaps: leaps / (steps + 1),
    meetsOwn: allHold(own),
    meetsGiven: allHold([...givens.conditions.filter(isEquation).map(met), givesAsked]),
  };
}

export const isFlawed = (working: Working) =>
  working.repaired.length + working.misrewrites > 0 ||
  working.meetsOwn === false ||
  working.meetsGiven === false;
