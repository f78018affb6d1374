import type { LabelTarget } from "../../main/api/contract";
import { type Debate, turnAt } from "../debate/debate";
import { alignText } from "./alignText";

export type Span = Extract<LabelTarget, { kind: "span" }>;

const REPLY_TEXT = ".reply-body > :is(.rich-text, .raw-text, .text-diff)";

/** A branch has its original's replies beside its own. */
const repliesOf = ({ id }: Debate) => `.reply[data-debate="${CSS.escape(id)}"]`;

/** The characters under `node`, but for spaces, each with its place. A formula stands for all of its source. */
function lettersOf(node: Node): { letter: string; node: Node; from: number; to: number }[] {
  if (node.nodeName === "DEL") return [];
  const formula = node instanceof HTMLElement ? node.dataset.source : undefined;
  const text = formula ?? node.nodeValue;
  if (text === null) return [...node.childNodes].flatMap(lettersOf);
  return [...text.matchAll(/[^\s\ufffd]/g)].map(({ 0: letter, index }) =>
    formula
      ? { letter, node, from: 0, to: node.childNodes.length }
      : { letter, node, from: index, to: index + 1 },
  );
}

/** One reply as it is on screen, in any view, held against its stored text. */
function readReply(root: Element, debate: Debate, round: number, debater: number) {
  const source = turnAt(debate, round, debater)?.call.text;
  const text = root.querySelector(
    `${repliesOf(debate)}[data-round="${round}"][data-debater="${debater}"] ${REPLY_TEXT}`,
  );
  if (source === undefined || !text) return null;
  const letters = lettersOf(text);
  const places = alignText(letters.map(({ letter }) => letter).join(""), source);
  return places && { source, letters, ...places };
}

/** The words of `range` that lie in the reply where it starts. */
export function spanOf(range: Range, root: Element, debate: Debate, round: number): Span | null {
  const { startContainer: start } = range;
  const reply = (start instanceof Element ? start : start.parentElement)?.closest<HTMLElement>(
    repliesOf(debate),
  );
  const debater = Number(reply?.dataset.debater);
  const read = reply && readReply(root, debate, round, debater);
  if (!read) return null;
  const isSelected = ({ node, from, to }: (typeof read.letters)[number]) =>
    node instanceof Element
      ? range.intersectsNode(node)
      : range.isPointInRange(node, from) && range.isPointInRange(node, to);
  const last = read.earliest[read.letters.findLastIndex(isSelected)];
  const first = read.latest[read.letters.findIndex(isSelected)];
  if (first === undefined || last === undefined) return null;
  const span = { start: Math.min(first, last), end: last + 1 };
  return { kind: "span", round, debater, ...span, quote: read.source.slice(span.start, span.end) };
}

/** Where a span's words are on screen, if its round is the one shown. */
export function rangeOf({ round, debater, start, end }: Span, root: Element, debate: Debate): Range | null {
  const read = readReply(root, debate, round, debater);
  const first = read?.letters[read.latest.findIndex((at) => at >= start)];
  const last = read?.letters[read.earliest.findLastIndex((at) => at < end)];
  if (!first || !last) return null;
  const range = new Range();
  range.setStart(first.node, first.from);
  range.setEnd(last.node, last.to);
  return range;
}
