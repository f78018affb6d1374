import { printParseErrorCode, visit } from "jsonc-parser";
import { type Problem, quote } from "./problem";
import { nameOf, type Source, textOf } from "./readSource";

const MAX_DEPTH = 100;
const MAX_VALUES = 15_000_000;
const MAX_PROBLEMS = 1000;

export interface JsonFile {
  /** One for a JSON document; one a line for JSON Lines. */
  records: { value: unknown; line: number }[];
  problems: Problem[];
  /** The line on which each object or list of the top three levels opens. */
  lines: Map<unknown, number>;
}

interface Parsing extends JsonFile {
  values: number;
}

/** Turns a number's digits, as written, into the value to keep. */
type ReadNumber = (digits: string) => number | string;

/** Python writes the integer 142 as `142.0` once it has been through a column of floats. */
export const numberAsText: ReadNumber = (digits) => digits.replace(/\.0$/, "");

/** A number, unless a double would lose some of its digits. */
const numberOrDigits: ReadNumber = (digits) => {
  const value = Number(digits);
  const significant = digits.replace(/e.*|\.0$|\D/gi, "").replace(/^0+/, "").length;
  const safe = /^-?\d+(\.0)?$/.test(digits) ? Number.isSafeInteger(value) : significant <= 17;
  return safe || String(value) === digits ? value : numberAsText(digits);
};

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Reads JSON or JSON Lines by content, since each is often saved under the other's extension. */
export function parseJson(source: Source, readNumber = numberOrDigits): JsonFile {
  const text = textOf(source);
  const empty = (): Parsing => ({ records: [], problems: [], lines: new Map(), values: 0 });
  const file = empty();
  let tried = false;
  for (const { row, line } of filledLines(text)) {
    parseInto(file, row, line, readNumber);
    if (!tried && file.records.length === 0 && file.values <= MAX_VALUES) {
      const whole = empty();
      parseInto(whole, text, 1, readNumber);
      if (whole.problems.length === 0 || !/^(jsonl|ndjson)$/.test(nameOf(source.path).extension))
        return whole;
    }
    tried = true;
    if (file.problems.length >= MAX_PROBLEMS || file.values > MAX_VALUES) break;
  }
  return file;
}

function* filledLines(text: string): Generator<{ row: string; line: number }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    // Joining files with `cat` leaves byte-order marks at the starts of lines, which `trim` removes.
    const row = end > start ? text.slice(start, end).trim() : "";
    if (row) yield { row, line };
    start = end + 1;
  }
}

/** Python writes `NaN` and `Infinity` bare. The first means missing; the second may be an answer, so it becomes text. */
function withoutPythonFloats(text: string): string {
  if (!text.includes("NaN") && !text.includes("Infinity")) return text;
  let inString = false;
  return text.replace(/\\.|"|\bNaN\b|-?\bInfinity\b/g, (token) => {
    if (token === '"') inString = !inString;
    if (inString || /^["\\]/.test(token)) return token;
    return token === "NaN" ? "null" : `"${token}"`;
  });
}

/** Stands in for `JSON.parse`, which on Node 20 gives neither line numbers nor a number's digits. */
function parseInto(file: Parsing, raw: string, firstLine: number, readNumber: ReadNumber): void {
  const text = withoutPythonFloats(raw);
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = "";
  let problem: Problem | undefined;

  const fail = (line: number, cause: string) => {
    problem = { line: firstLine + line, cause };
    throw problem;
  };
  const add = (value: unknown, line: number) => {
    if (++file.values > MAX_VALUES) fail(line, "the file holds more than 15 million values; split it.");
    const parent = open[open.length - 1] ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else if (Object.hasOwn(parent, key)) fail(line, `the key ${quote(key)} appears twice in one object.`);
    else if (key === "__proto__") Object.defineProperty(parent, key, { value, enumerable: true });
    else parent[key] = value;
  };
  const begin = (container: unknown[] | Record<string, unknown>, line: number) => {
    if (open.length > MAX_DEPTH) fail(line, `the JSON is nested more than ${MAX_DEPTH} levels deep.`);
    if (open.length <= 3) file.lines.set(container, firstLine + line);
    add(container, line);
    open.push(container);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, line) => begin({}, line),
        onArrayBegin: (_offset, _length, line) => begin([], line),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty: (name) => {
          key = name;
        },
        onLiteralValue: (value, offset, length, line) =>
          add(typeof value === "number" ? readNumber(text.slice(offset, offset + length)) : value, line),
        onError: (code, offset, length, line) => {
          const what = printParseErrorCode(code)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
          const where = length > 0 ? `at ${quote(text.slice(offset, offset + length))}` : "where it ends";
          fail(line, `not valid JSON (${what} ${where}).`);
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
    for (const value of top) file.records.push({ value, line: firstLine });
  } catch (error) {
    if (!problem) throw error;
    file.problems.push(problem);
  }
}

/** The records, with a file that is one list opened into its items. */
export function itemsOf(file: JsonFile): JsonFile["records"] {
  const [only, ...others] = file.records;
  if (!Array.isArray(only?.value) || others.length > 0) return file.records;
  return only.value.map((value) => ({ value, line: file.lines.get(value) ?? only.line }));
}
