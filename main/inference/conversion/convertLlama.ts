import { type FileHandle, open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Task } from "../../debate/progress";
import { type GgufTensor, type GgufValue, writeGguf } from "./writeGguf";

export const CHECKPOINT_FILES = [
  "config.json",
  "tokenizer.json",
  "tokenizer_config.json",
  "model.safetensors",
];

const Config = z.object({
  model_type: z.literal("llama"),
  rope_scaling: z.null().optional(),
  hidden_size: z.number(),
  intermediate_size: z.number(),
  max_position_embeddings: z.number(),
  num_attention_heads: z.number(),
  num_hidden_layers: z.number(),
  num_key_value_heads: z.number(),
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  vocab_size: z.number(),
});
const Tokenizer = z.object({
  added_tokens: z.array(z.object({ id: z.number(), content: z.string(), special: z.boolean() })),
  model: z.object({
    type: z.literal("BPE"),
    vocab: z.record(z.string(), z.number()),
    merges: z.array(z.string()),
  }),
});
const TokenizerConfig = z.object({
  chat_template: z.string(),
  bos_token: z.string(),
  eos_token: z.string(),
  unk_token: z.string(),
  pad_token: z.string(),
});
const StoredTensor = z.object({
  dtype: z.literal("BF16"),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

// A checkpoint with tied embeddings has no `lm_head`, and llama.cpp then uses `token_embd` for both.
const GGUF_NAMES: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};
const MOSTLY_Q8_0 = 7;
const TOKEN_TYPES = { normal: 1, control: 3, userDefined: 4 };

export interface Conversion {
  name: string;
  /** llama.cpp's name for the rule that splits text before byte-pair encoding. */
  preTokenizer: string;
}

/** Turns a folder of `CHECKPOINT_FILES` for a Llama-architecture model into one Q8_0 GGUF, the same bytes every time. */
export async function convertLlama(folder: string, output: string, conversion: Conversion, task: Task = {}) {
  const config = Config.parse(await readJson(folder, "config.json"));
  const metadata: Record<string, GgufValue> = {
    "general.architecture": "llama",
    "general.type": "model",
    "general.name": conversion.name,
    "general.file_type": { u32: MOSTLY_Q8_0 },
    "general.quantization_version": { u32: 2 },
    "llama.block_count": { u32: config.num_hidden_layers },
    "llama.context_length": { u32: config.max_position_embeddings },
    "llama.embedding_length": { u32: config.hidden_size },
    "llama.feed_forward_length": { u32: config.intermediate_size },
    "llama.attention.head_count": { u32: config.num_attention_heads },
    "llama.attention.head_count_kv": { u32: config.num_key_value_heads },
    "llama.attention.layer_norm_rms_epsilon": { f32: config.rms_norm_eps },
    "llama.rope.freq_base": { f32: config.rope_theta },
    "llama.rope.dimension_count": { u32: config.hidden_size / config.num_attention_heads },
    "llama.vocab_size": { u32: config.vocab_size },
    ...(await tokenizerMetadata(folder, conversion.preTokenizer)),
  };
  const rotaryHeads: Record<string, number> = {
    attn_q: config.num_attention_heads,
    attn_k: config.num_key_value_heads,
  };

  const file = await open(join(folder, "model.safetensors"));
  try {
    const headerSize = Number((await read(file, 0, 8)).readBigUInt64LE());
    const { __metadata__, ...header } = JSON.parse((await read(file, 8, headerSize)).toString());
    const stored = Object.entries(z.record(z.string(), StoredTensor).parse(header));
    const tensors = stored.map(([source, { shape, data_offsets }], index): GgufTensor => {
      const [, layer, part = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(source) ?? [];
      const name = GGUF_NAMES[part];
      if (!name) throw new Error(`${source} is not a tensor of the Llama architecture.`);
      return {
        name: layer ? `blk.${layer}.${name}.weight` : `${name}.weight`,
        shape,
        type: shape.length === 1 ? "F32" : "Q8_0",
        async values() {
          task.signal?.throwIfAborted();
          task.onProgress?.({ done: index, total: stored.length, unit: "tensors", stage: "Converting" });
          const [start, end] = data_offsets;
          const values = fromBf16(await read(file, 8 + headerSize + start, end - start));
          const heads = rotaryHeads[name];
          return heads ? interleaveRotaryHalves(values, heads, config.hidden_size) : values;
        },
      };
    });
    await writeGguf(output, metadata, tensors);
  } finally {
    await file.close();
  }
}

async function tokenizerMetadata(folder: string, preTokenizer: string): Promise<Record<string, GgufValue>> {
  const { model, added_tokens } = Tokenizer.parse(await readJson(folder, "tokenizer.json"));
  const config = TokenizerConfig.parse(await readJson(folder, "tokenizer_config.json"));
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const types = tokens.map(() => TOKEN_TYPES.normal);
  for (const { id, content, special } of added_tokens) {
    tokens[id] = content;
    types[id] = special ? TOKEN_TYPES.control : TOKEN_TYPES.userDefined;
  }
  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": preTokenizer,
    "tokenizer.ggml.tokens": { strings: tokens },
    "tokenizer.ggml.token_type": { i32s: types },
    "tokenizer.ggml.merges": { strings: model.merges },
    "tokenizer.ggml.bos_token_id": { u32: tokens.indexOf(config.bos_token) },
    "tokenizer.ggml.eos_token_id": { u32: tokens.indexOf(config.eos_token) },
    "tokenizer.ggml.unknown_token_id": { u32: tokens.indexOf(config.unk_token) },
    "tokenizer.ggml.padding_token_id": { u32: tokens.indexOf(config.pad_token) },
    "tokenizer.ggml.add_bos_token": false,
    "tokenizer.ggml.add_space_prefix": false,
    "tokenizer.chat_template": config.chat_template,
  };
}

/** Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbouring rows. */
export function interleaveRotaryHalves(values: Float32Array, heads: number, columns: number): Float32Array {
  const result = new Float32Array(values.length);
  const rows = values.length / columns;
  const headRows = rows / heads;
  for (let row = 0; row < rows; row++) {
    const within = row % headRows;
    const from = row - within + (within % 2) * (headRows / 2) + (within >> 1);
    result.set(values.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return result;
}

function fromBf16(bytes: Buffer): Float32Array {
  const halves = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const words = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) words[i] = (halves[i] ?? 0) << 16;
  return new Float32Array(words.buffer);
}

async function read(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  if (bytesRead < length) throw new Error("model.safetensors is truncated.");
  return buffer;
}

const readJson = async (folder: string, name: string): Promise<unknown> =>
  JSON.parse(await readFile(join(folder, name), "utf8"));
