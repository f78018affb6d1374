import { evaluate } from "../../../grading/maths/evaluate";
import { normalise } from "../../../grading/maths/normalise";
import { attempt, type Scalar } from "../../../grading/maths/scalar";
import { tokenise } from "../../../grading/maths/tokenise";

export interface Expression {
  tokens: readonly string[];
  value: Scalar;
  /** Sorted. */
  variables: readonly string[];
}

export type Values = ReadonlyMap<string, Expression>;

export const MAX_EXPRESSION = 200;
const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, Expression | null>();
/** Needs none of the rewriting that `normalise` does, which is most of the cost of reading. */
const PLAIN = /^(?:[\da-z+\-^(){}]|\\sqrt(?=\{)|(?<!\d)\\frac(?=\{)| (?=[-+])|(?<=[-+]) )+$/;

function expressionOf(tokens: readonly string[]): Expression | null {
  const value = attempt(() => evaluate(tokens));
  if (!value) return null;
  const letters = value.constant ? [] : tokens.filter((token) => /^[a-zA-Z]$/.test(token));
  return { tokens, value, variables: [...new Set(letters)].sort() };
}

function inBaseTen(numeral: string, digits: string, written: string): string {
  const base = Number(written);
  const valid = base >= 2 && base <= 16 && [...digits].every((digit) => Number.parseInt(digit, 16) < base);
  return valid ? String(Number.parseInt(digits, base)) : numeral;
}

/** Spells out what working holds and answers seldom do: degrees, other bases, and `x` for times. */
function spelt(text: string): string {
  const angles = /sin|cos|tan|cot|sec|csc/.test(text)
    ? text.replace(/([\d.]+) ?(?:\^\{?\\circ\}?|°)/g, "{$1\\pi/180}")
    : text;
  return normalise(
    angles
      .replace(/(?<![\w.])(\d[\dA-F]{0,11})_\{?(\d\d?)\}?/g, inBaseTen)
      .replace(/(?<=[\d)]) x (?=[\d(])/g, "*"),
  );
}

/** Null for anything but one piece of arithmetic or algebra. Debaters repeat each other, so it remembers. */
export function readExpression(text: string): Expression | null {
  if (text === "" || text.length > MAX_EXPRESSION) return null;
  let expression = remembered.get(text);
  if (expression === undefined) {
    expression = expressionOf(tokenise(PLAIN.test(text) ? text : spelt(text)));
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(text, expression);
  }
  return expression;
}

/** The number that an expression comes to with these values. Null if it needs another. */
export function substitute(expression: Expression, values: Values): Expression | null {
  if (expression.value.constant) return expression;
  if (!expression.variables.every((name) => values.has(name))) return null;
  const filled = expressionOf(
    expression.tokens.flatMap((token) => {
      const value = values.get(token);
      return value ? ["(", ...value.tokens, ")"] : token;
    }),
  );
  return filled?.value.constant ? filled : null;
}
