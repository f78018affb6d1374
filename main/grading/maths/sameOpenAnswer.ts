import { normalise, WORD_MARK } from "./normalise";
import { parseValue } from "./parseValue";
import { sameValue } from "./sameValue";
import { attempt } from "./scalar";
import type { Value } from "./value";

interface Reading {
  /** The answer without the differences of spelling that never matter. */
  key: string;
  /** Only letters: `no` is not `on`, though as products they are equal. */
  word: boolean;
  value: Value | null;
}

/** Longer answers are compared as text. With the limit on the size of numbers, this bounds a comparison. */
const MAX_MATHS_LENGTH = 600;
const MAX_REMEMBERED = 50_000;
const readings = new Map<string, Reading>();

function read(answer: string): Reading {
  if (answer.length > MAX_MATHS_LENGTH) return { key: answer.replace(/\s+/g, " "), word: false, value: null };
  const known = readings.get(answer);
  if (known) return known;
  const text = normalise(answer);
  const plain = text.replaceAll(WORD_MARK, "");
  const isPhrase = /^[\p{L}\d '’.,!()-]+$/u.test(plain) && /\p{L}{3}|^\(?\p{L}+\)?$/u.test(plain);
  // A space between digits is kept, so that `1 1/2` is not `11/2`.
  const key = (isPhrase ? plain.toLowerCase().replace(/^(?:the|an?) |['’()]|[.!]$/g, "") : plain)
    .replace(/(?<!\d) | (?!\d)/g, "")
    .replace(/(?<=[_^])\{(\w)\}(?!\d)/g, "$1");
  const reading = { key, word: /^\p{L}+$/u.test(plain), value: parseValue(text) };
  if (readings.size >= MAX_REMEMBERED) readings.clear();
  readings.set(answer, reading);
  return reading;
}

export const meaningOf = (answer: string) => read(answer).value;

const NAME = /^[A-Za-z](?:_\w|_\{\w+\}|\([a-z]\))?=(?=.)/;
const withDecimalPoint = (key: string) => key.replace(/^(-?\d+),(\d+)$/, "$1.$2");

export function sameOpenAnswer(a: string, b: string): boolean {
  if (a === b) return true;
  const [x, y] = [read(a), read(b)];
  if (x.key && withDecimalPoint(x.key) === withDecimalPoint(y.key)) return true;
  // Notation that is compared as text may still be given with or without its name.
  if (!x.value && !y.value && x.key)
    return x.key.replace(NAME, "") === y.key || y.key.replace(NAME, "") === x.key;
  const [first, second] = [x.value, y.value];
  if (!first || !second || (x.word && y.word)) return false;
  return attempt(() => sameValue(first, second)) ?? false;
}
