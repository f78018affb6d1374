import { type LlamaGrammar, LlamaGrammarEvaluationState, type LlamaModel, type Token } from "node-llama-cpp";
import type { CallControl, OutputForm } from "../../debate/backend";
import type { Call } from "../../debate/call";
import { formGrammar, readForm } from "../formGrammar";
import { ThinkingSplitter } from "../thinking";
import { tokenBytes } from "./tokenBytes";

/** Collects a call's tokens as text, and knows when there are enough. */
export interface Output {
  /** Follows the prompt without being sampled. */
  readonly forced: readonly Token[];
  readonly grammar?: LlamaGrammarEvaluationState;
  push(token: Token): "stop" | "length" | undefined;
  end(): Pick<Call, "text" | "thinking" | "outputTokens">;
}

type OnText = CallControl["onText"];

export function freeOutput(model: LlamaModel, prompt: string, maxTokens: number, onText: OnText): Output {
  const decode = tokenDecoder(model);
  const splitter = new ThinkingSplitter(prompt, onText);
  let outputTokens = 0;
  return {
    forced: [],
    push(token) {
      if (model.isEogToken(token)) return "stop";
      splitter.push(decode(token));
      return ++outputTokens >= maxTokens ? "length" : undefined;
    },
    end() {
      splitter.end();
      const { text, thinking } = splitter;
      return { text, outputTokens, ...(thinking && { thinking }) };
    },
  };
}

export async function formedOutput(
  model: LlamaModel,
  form: OutputForm,
  maxTokens: number,
  onText: OnText,
): Promise<Output> {
  // The opening's last token is left to the grammar: many tokenizers join it to the answer, as in `>B`.
  const opening = continuationTokens(model, form.opening);
  let kept = Math.max(0, opening.length - 1);
  const textOf = (count: number) => opening.slice(0, count).map(tokenDecoder(model)).join("");
  while (kept > 0 && textOf(kept) === textOf(kept - 1)) kept--;
  const lead = form.opening.slice(textOf(kept).length);
  const grammar: LlamaGrammar = await model.llama.createGrammar({ grammar: formGrammar(lead, form) });

  const decode = tokenDecoder(model);
  let written = "";
  let answer = "";
  let answerTokens = 0;
  return {
    forced: opening.slice(0, kept),
    grammar: new LlamaGrammarEvaluationState({ model, grammar }),
    push(token) {
      if (model.isEogToken(token)) return "stop";
      written += decode(token);
      if (written.length < lead.length) return undefined;
      const read = readForm(written.slice(lead.length), form);
      // Options are not capped: half of one would be no option at all.
      const capped = !form.options?.length && read.answer !== answer && ++answerTokens > maxTokens;
      if (capped) return "length";
      answer = read.answer;
      return read.done ? "stop" : undefined;
    },
    end() {
      const text = answer ? form.opening + answer + form.closing : "";
      if (text) onText?.(text, "text");
      return { text, outputTokens: continuationTokens(model, text).length };
    },
  };
}

/** Tokenizes text that follows a prompt, so without the space that SentencePiece puts first. */
export function continuationTokens(model: LlamaModel, text: string): Token[] {
  return model.tokenize(text, false, "trimLeadingSpace");
}

/** Holds back the bytes of an unfinished character. */
function tokenDecoder(model: LlamaModel): (token: Token) => string {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return (token) => decoder.decode(tokenBytes(model, token), { stream: true });
}
