import type { LlamaModel, Token } from "node-llama-cpp";
import type { Message } from "../../debate/call";
import { escapeRegExp } from "../escapeRegExp";
import { THINKING_TAGS } from "../thinking";
import { ChatTemplate } from "./ChatTemplate";

export interface Prompt {
  text: string;
  tokens: Token[];
}

/** Turns messages into tokens. Only the template can produce a control token; a message never does. */
export class PromptEncoder {
  readonly #template: ChatTemplate;

  constructor(
    private readonly model: LlamaModel,
    template: string,
  ) {
    const { bosString, eosString } = model.tokens;
    this.#template = new ChatTemplate(template, { bos_token: bosString ?? "", eos_token: eosString ?? "" });
  }

  encode(messages: readonly Message[], direct: boolean): Prompt {
    // Text that looks like markup passes through the template as a numbered placeholder.
    let mark = "\uFDD0";
    while (messages.some(({ content }) => content.includes(mark))) mark += "\uFDD1";
    const hidden: string[] = [];
    const hide = (content: string): string => {
      const markup = [
        ...this.#controlsIn(content).keys(),
        ...THINKING_TAGS.filter((t) => content.includes(t)),
      ];
      if (markup.length === 0) return content;
      return hide(content.replace(anyOf(markup), (found) => `${mark}${hidden.push(found) - 1};`));
    };
    const reveal = (text: string) =>
      text.replace(new RegExp(`${mark}(\\d+);`, "g"), (_, index) => hidden[Number(index)] ?? "");

    const rendered = this.#withBos(
      this.#template.render(
        messages.map(({ role, content }) => ({ role, content: hide(content) })),
        direct,
      ),
    );
    if (hidden.length === 0) return { text: rendered, tokens: this.model.tokenize(rendered, true) };

    // llama.cpp also tokenizes each stretch between control tokens apart, so nothing else changes.
    const controls = this.#controlsIn(rendered);
    const pieces = controls.size > 0 ? rendered.split(anyOf([...controls.keys()])) : [rendered];
    const attributesAt = (i: number) => {
      const token = controls.get(pieces[i] ?? "");
      return token === undefined ? undefined : this.model.getTokenAttributes(token);
    };
    const tokens = pieces.flatMap((piece, i) => {
      let plain = reveal(piece);
      if (attributesAt(i - 1)?.rstrip) plain = plain.trimStart();
      if (attributesAt(i + 1)?.lstrip) plain = plain.trimEnd();
      return controls.get(piece) ?? this.model.tokenize(plain, false);
    });
    return { text: reveal(rendered), tokens };
  }

  #withBos(text: string): string {
    const { shouldPrependBosToken, bosString } = this.model.tokens;
    return shouldPrependBosToken && bosString && !text.startsWith(bosString) ? bosString + text : text;
  }

  #controlsIn(text: string): Map<string, Token> {
    const controls = new Map<string, Token>();
    for (const token of new Set(this.model.tokenize(text, true))) {
      const { control, unknown } = this.model.getTokenAttributes(token);
      const spelling =
        control || unknown ? this.model.fileInfo.metadata.tokenizer.ggml.tokens[token] : undefined;
      if (spelling && text.includes(spelling)) controls.set(spelling, token);
    }
    return controls;
  }
}

function anyOf(texts: string[]): RegExp {
  const escaped = texts.toSorted((a, b) => b.length - a.length).map(escapeRegExp);
  return new RegExp(`(${escaped.join("|")})`, "g");
}
