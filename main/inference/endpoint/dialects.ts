import type { OutputForm } from "../../debate/backend";
import type { Sampler } from "../../debate/call";
import { escapeRegExp } from "../escapeRegExp";
import { formGrammar } from "../formGrammar";
import type { ServerKind } from "./Endpoint";

/** The request fields that a kind of server takes beyond OpenAI's. */
interface Dialect {
  /** Top-k and min-p, with every penalty off, since a model's own defaults may turn one on. */
  sampling?(sampler: Sampler): object;
  hold?(form: OutputForm): object;
  noThinking: object;
  topLogprobs: number;
}

const noThinking = { chat_template_kwargs: { enable_thinking: false, thinking: false } };
const pythonSampling = ({ topK, minP }: Sampler) => ({
  top_k: topK || -1,
  min_p: minP,
  repetition_penalty: 1,
});

function formPattern({ opening, closing, options }: OutputForm): string {
  const answer = options?.length ? `(${options.map(escapeRegExp).join("|")})` : "[^\\r\\n]+";
  return escapeRegExp(opening) + answer + escapeRegExp(closing);
}

export const DIALECTS: Record<ServerKind, Dialect> = {
  "llama-server": {
    sampling: ({ topK, minP }) => ({
      top_k: topK,
      min_p: minP,
      samplers: ["top_k", "top_p", "min_p", "temperature"],
    }),
    hold: (form) => ({ grammar: formGrammar(form.opening, form) }),
    noThinking,
    // Its list takes no notice of the grammar, so a branch may lie far down.
    topLogprobs: 500,
  },
  vllm: {
    sampling: pythonSampling,
    hold: (form) => ({ structured_outputs: { regex: formPattern(form) } }),
    noThinking,
    topLogprobs: 20,
  },
  sglang: {
    sampling: pythonSampling,
    hold: (form) => ({ regex: formPattern(form) }),
    noThinking,
    topLogprobs: 20,
  },
  ollama: { noThinking: { reasoning_effort: "none" }, topLogprobs: 20 },
  other: { noThinking: {}, topLogprobs: 20 },
};
