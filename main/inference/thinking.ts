/** How model families mark their thinking. */
const STYLES = [
  { open: "<think>", close: "</think>" },
  { open: "[THINK]", close: "[/THINK]" },
  { open: "<|channel>thought", close: "<channel|>" },
  { open: "<|channel|>analysis<|message|>", close: "<|end|>" },
];
export const THINKING_TAGS = STYLES.flatMap(({ open, close }) => [open, close]);

/** In the harmony format, the answer has a header of its own. */
const HARMONY = { turn: "<|start|>assistant", answer: "<|channel|>final<|message|>" };
const ANSWER_HEADERS = [HARMONY.turn + HARMONY.answer, HARMONY.answer];

const openedBy = (prompt: string) => STYLES.find(({ open }) => prompt.trimEnd().endsWith(open));

/** Ends a prompt so that the answer comes next, for templates that cannot switch thinking off. */
export function closeThinking(prompt: string): string {
  if (prompt.endsWith(HARMONY.turn)) return prompt + HARMONY.answer;
  const style = openedBy(prompt);
  return style ? `${prompt}\n${style.close}\n\n` : prompt;
}

/** Splits a stream into thinking and text, holding back whatever may yet turn out to be a tag. */
export class ThinkingSplitter {
  text = "";
  thinking: string | undefined;
  #held = "";
  /** The tag that ends the thinking under way. */
  #close: string | undefined;

  constructor(
    prompt: string,
    private readonly onText: (piece: string, part: "text" | "thinking") => void = () => {},
  ) {
    this.#close = openedBy(prompt)?.close;
    if (this.#close) this.thinking = "";
  }

  push(piece: string): void {
    this.#held += piece;
    if (this.#close) this.#think(this.#close);
    else if (this.text) this.#release(this.#held.length);
    else this.#begin();
  }

  end(): void {
    this.#release(this.#held.length);
  }

  /** Only a tag at the very start opens thinking; later on, it is something that the model is talking about. */
  #begin(): void {
    const start = this.#held.trimStart();
    const style = STYLES.find(({ open }) => start.startsWith(open));
    const tag = style?.open ?? ANSWER_HEADERS.find((header) => start.startsWith(header));
    if (tag) {
      this.#close = style?.close;
      if (style) this.thinking ??= "";
      this.#held = "";
      this.push(start.slice(tag.length));
    } else if (![...STYLES.map(({ open }) => open), ...ANSWER_HEADERS].some((t) => t.startsWith(start))) {
      if (this.thinking !== undefined) this.#held = start;
      this.#release(this.#held.length);
    }
  }

  #think(close: string): void {
    if (!this.thinking) this.#held = this.#held.trimStart();
    const at = this.#held.indexOf(close);
    const certain = at < 0 ? this.#held.length - overlap(this.#held, close) : at;
    this.#release(this.#held.slice(0, certain).trimEnd().length);
    if (at < 0) return;
    this.#held = this.#held.slice(this.#held.indexOf(close) + close.length);
    this.#close = undefined;
    this.#begin();
  }

  #release(length: number): void {
    const piece = this.#held.slice(0, length);
    this.#held = this.#held.slice(length);
    if (!piece) return;
    if (this.#close) this.thinking += piece;
    else this.text += piece;
    this.onText(piece, this.#close ? "thinking" : "text");
  }
}

/** How many characters at the end of `text` are the start of `tag`. */
export function overlap(text: string, tag: string): number {
  let length = Math.min(text.length, tag.length);
  while (length > 0 && !text.endsWith(tag.slice(0, length))) length--;
  return length;
}
