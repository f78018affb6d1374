import type { OutputForm } from "../debate/backend";
import { overlap } from "./thinking";

const escaped = (text: string) =>
  [...text].map((letter) => `\\U${letter.codePointAt(0)?.toString(16).padStart(8, "0")}`).join("");
const literal = (text: string) => `"${escaped(text)}"`;

/** GBNF for the rest of a form, from `lead`, the part of its opening that is still to be written. */
export function formGrammar(lead: string, { closing, options }: OutputForm): string {
  if (options?.length)
    return `root ::= ${literal(lead)} (${options.map(literal).join(" | ")}) ${literal(closing)}`;
  // Two characters into the closing, the rest of it is forced, so it cannot be misspelt.
  const [first = "", second] = closing;
  const letter = (barred: string) => {
    const plain = `[^${escaped(`\r\n${barred}${first}`)}]`;
    return second ? `(${plain} | ${literal(first)} [^${escaped(`\r\n${second}`)}])` : plain;
  };
  // A line break or the end of the turn also ends the answer.
  const end = `(${literal(closing)} | "\\n")?`;
  return `root ::= ${literal(lead)} " "? ${letter(" \t")} ${letter("")}* ${end}`;
}

/** The answer within what has been written after a form's opening, and whether it is complete. */
export function readForm(
  written: string,
  { closing, options }: OutputForm,
): { answer: string; done: boolean } {
  if (options?.length) {
    // Once one option is left, the grammar would force the rest.
    const [only, ...others] = new Set(options.filter((option) => (option + closing).startsWith(written)));
    const done = only !== undefined && others.length === 0;
    return { answer: done ? only : (options.find((option) => option === written) ?? ""), done };
  }
  const ends = [written.indexOf("\n"), closing ? written.indexOf([...closing].slice(0, 2).join("")) : -1];
  const end = Math.min(...ends.filter((at) => at >= 0));
  if (Number.isFinite(end)) return { answer: written.slice(0, end), done: true };
  return { answer: written.slice(0, written.length - overlap(written, closing)), done: false };
}
