import { combineSets, SET_SIGNS } from "./combineSets";
import { evaluate } from "./evaluate";
import { parseMatrix } from "./parseMatrix";
import { parseQuantity } from "./parseQuantity";
import { between, INFINITY, interval, MINUS_INFINITY, solveLinear } from "./ranges";
import { attempt, subtract, UNREADABLE } from "./scalar";
import { isEnclosed, split, type Tokens } from "./split";
import { isNumber, isWord, tokenise } from "./tokenise";
import type { Value } from "./value";

const SEPARATORS = [",", ";", "\\and", "\\or"];
const EQUALS = ["=", "\\approx", "\\in", "\\equiv"];
const INEQUALITIES = ["<", "\\le", ">", "\\ge", "\\ne"];
const TURNED: Record<string, string> = { ">": "<", "\\ge": "\\le" };
const REALS = interval("()", MINUS_INFINITY, INFINITY);
const NAMED = new Map<string, Value>([
  ["\\infty", INFINITY],
  ["+\\infty", INFINITY],
  ["-\\infty", MINUS_INFINITY],
  ["\\emptyset", { kind: "set", items: [] }],
  ["\\varnothing", { kind: "set", items: [] }],
  ["\\reals", REALS],
  ["§all§real§numbers", REALS],
]);
const MAX_NESTING = 12;

/** The meaning of normalised maths, or null if it has none that we can read. */
export function parseValue(text: string): Value | null {
  const tokens = tokenise(text);
  return attempt(() => {
    if (!tokens.includes("\\pm") && !tokens.includes("\\mp")) return parseList(tokens, 0);
    const inner = tokens[0] === "\\{" && isEnclosed(tokens) ? tokens.slice(1, -1) : tokens;
    return {
      kind: "list",
      items: itemsOf(inner)
        .flatMap(bothSigns)
        .map((item) => parseItem(item, 1)),
    };
  });
}

function bothSigns(tokens: Tokens): Tokens[] {
  if (!tokens.includes("\\pm") && !tokens.includes("\\mp")) return [tokens];
  const signed = (pm: string, mp: string) => tokens.map((t) => (t === "\\pm" ? pm : t === "\\mp" ? mp : t));
  return [signed("+", "-"), signed("-", "+")];
}

const itemsOf = (tokens: Tokens) => split(tokens, SEPARATORS).parts.filter((part) => part.length > 0);

function parseList(tokens: Tokens, nesting: number): Value {
  const items = itemsOf(tokens).map((item) => parseItem(item, nesting));
  const [first] = items;
  if (!first) throw UNREADABLE;
  if (items.length === 1) return first;
  // `x < 1 or x > 2` is a union; with "and", the two would have to hold at once.
  const ranges = items.every((item) => item.kind === "sequence" && item.name && item.name === first.name);
  if (ranges && !tokens.includes("\\and")) return { kind: "union", items };
  // `y = 2, x = 1` is the point (1, 2).
  const isPoint = items.every(({ name }) => /^[xyz]$/.test(name ?? ""));
  if (isPoint) items.sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
  return (ranges && between(items)) || { kind: "list", items };
}

function parseItem(tokens: Tokens, nesting: number): Value {
  if (nesting > MAX_NESTING) throw UNREADABLE;
  const equality = split(tokens, EQUALS);
  if (equality.signs.length > 0) return parseEquality(equality.parts, equality.signs, nesting);
  const inequality = split(tokens, INEQUALITIES);
  if (inequality.signs.length > 0) return parseInequality(inequality.parts, inequality.signs, nesting);
  const sets = split(tokens, SET_SIGNS);
  if (sets.signs.length > 0) {
    const operands = sets.parts.map((part) => parseItem(part, nesting + 1));
    return combineSets(
      operands,
      sets.signs,
      sets.parts.map((part) => part[0] === "\\{" && !conditionOf(part)),
    );
  }
  const ratio = split(tokens, [":"]).parts;
  if (ratio.length > 1) return { kind: "ratio", items: ratio.map((part) => parseItem(part, nesting + 1)) };
  const condition = conditionOf(tokens);
  if (condition) return parseList(condition, nesting + 1);
  const named = NAMED.get(tokens.join(""));
  if (named) return named;
  if (tokens.length > 0 && tokens.every(isWord)) return { kind: "text", text: tokens.join("").toLowerCase() };
  if (isEnclosed(tokens) && !tokens[0]?.startsWith("\\begin")) {
    const inner = tokens.slice(1, -1);
    const brackets = `${tokens[0]}${tokens.at(-1)}`;
    if (brackets === "{}") return parseList(inner, nesting + 1);
    const items = itemsOf(inner).map((item) => parseItem(item, nesting + 1));
    if (items.length === 1 && items[0]) return items[0];
    return brackets === "\\{\\}" ? { kind: "set", items } : { kind: "sequence", brackets, items };
  }
  if (tokens.some((token) => token.startsWith("\\begin")))
    return { kind: "matrix", rows: parseMatrix(tokens) };
  return parseQuantity(tokens);
}

/** What follows the bar of `\{x \mid 2 < x < 5\}`. */
function conditionOf(tokens: Tokens): Tokens | null {
  const bar = tokens.findIndex((token) => token === "|" || token === ":");
  const builds = bar > 0 && /^\\\{[a-z](?:\\in(?:\\reals|R))?$/.test(tokens.slice(0, bar).join(""));
  return builds && isEnclosed(tokens) ? tokens.slice(bar + 1, -1) : null;
}

/** Whether the left of an equation only names its right: `x`, `f(x)`, `(a, b)` or `\angle A`, but not `2x + z`. */
function isName(tokens: Tokens): boolean {
  const isPower = /\^(?!\{-1\})/.test(tokens.join("")) && tokens.length <= 5;
  return !isNumber(tokens[0]) && !isPower && split(tokens, ["+", "-"]).signs.length === 0;
}

function parseEquality(sides: Tokens[], signs: string[], nesting: number): Value {
  const left = sides[0] ?? [];
  const leftValue = attempt(() => evaluate(left));
  // `x = 1/3 ≈ 0.33` gives one answer, exactly and rounded.
  const rounded = signs.at(-1) === "\\approx" && (sides.length > 2 || leftValue?.constant);
  const right = sides.at(rounded ? -2 : -1) ?? [];
  const value = parseItem(right, nesting + 1);
  if (rounded && value.kind === "quantity") {
    value.rounded = attempt(() => parseQuantity(sides.at(-1) ?? []))?.scalar;
  }
  // `3 = x` is `x = 3`.
  if (
    leftValue?.constant &&
    sides.length === 2 &&
    value.kind === "quantity" &&
    !value.scalar.constant &&
    signs[0] === "="
  )
    return parseEquality(sides.toReversed(), signs, nesting);
  const isWorking = isNumber(left[0]) && left.some(isWord);
  if (left.length === 0 || leftValue?.constant || isWorking) return value;
  const equation = leftValue && value.kind === "quantity" ? subtract(leftValue, value.scalar) : undefined;
  if (isName(left) || sides.length > 2)
    return { ...value, name: left.join("").replace(/[{}]/g, ""), equation };
  if (!equation) throw UNREADABLE;
  return { kind: "relation", signs: ["="], sides: [], equation };
}

function parseInequality(parts: Tokens[], written: string[], nesting: number): Value {
  const descending = written.every((sign) => sign in TURNED);
  const sides = descending ? parts.toReversed() : parts;
  const signs = descending ? written.map((sign) => TURNED[sign] ?? sign).reverse() : written;
  const isUnknown = (side: Tokens) => side.length === 1 && attempt(() => evaluate(side))?.constant === false;
  const at = sides.findIndex(isUnknown);
  const isRange =
    sides.filter(isUnknown).length === 1 &&
    (sides.length === 2 || (sides.length === 3 && at === 1)) &&
    signs.every((sign) => sign === "<" || sign === "\\le");
  if (!isRange) {
    const [left = [], right = []] = sides;
    const solved = sides.length === 2 && attempt(() => solveLinear(left, signs[0] ?? "", right));
    return solved || { kind: "relation", signs, sides: sides.map(evaluate) };
  }
  const [low, high] = [sides[at - 1], sides[at + 1]];
  return {
    kind: "sequence",
    name: sides[at]?.[0],
    brackets: (signs[at - 1] === "\\le" ? "[" : "(") + (signs[at] === "\\le" ? "]" : ")"),
    items: [
      low ? parseItem(low, nesting + 1) : MINUS_INFINITY,
      high ? parseItem(high, nesting + 1) : INFINITY,
    ],
  };
}
