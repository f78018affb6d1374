interface Listing {
  /** What the user types. It is also the model's name in a study. */
  ref: string;
  description: string;
  /** The Transformers checkpoint that the GGUF was made from, which is what a LoRA is trained on. */
  base: string;
  /** Of the GGUF, to about three figures. */
  sizeBytes: number;
  recommended?: true;
}

/** The revision of `base` that Moot converts to Q8_0 itself. The conversion is exact, so its hash is known. */
export interface Checkpoint {
  revision: string;
  /** The checkpoint is larger than the GGUF that is made of it. */
  downloadBytes: number;
  title: string;
  preTokenizer: string;
  sha256: string;
}

/** An `adapter` is a file of this folder. */
export type CatalogueModel = Listing & ({ uri: string } | { checkpoint: Checkpoint } | { adapter: string });

export const catalogue: readonly CatalogueModel[] = [
  {
    ref: "qwen3-4b-instruct",
    base: "Qwen/Qwen3-4B-Instruct-2507",
    description:
      "Qwen3 4B Instruct 2507, Q4_K_M. Reasons well, answers without a thinking phase, fits a laptop.",
    sizeBytes: 2.5e9,
    recommended: true,
    uri: "hf:unsloth/Qwen3-4B-Instruct-2507-GGUF/Qwen3-4B-Instruct-2507-Q4_K_M.gguf",
  },
  {
    ref: "llama-3.1-8b",
    base: "meta-llama/Llama-3.1-8B-Instruct",
    description: "Llama 3.1 8B Instruct, Q4_K_M. The paper's main debater and moderator.",
    sizeBytes: 4.92e9,
    uri: "hf:bartowski/Meta-Llama-3.1-8B-Instruct-GGUF/Meta-Llama-3.1-8B-Instruct-Q4_K_M.gguf",
  },
  {
    ref: "llama-3.2-3b",
    base: "meta-llama/Llama-3.2-3B-Instruct",
    description: "Llama 3.2 3B Instruct, Q4_K_M. The paper's small debater and moderator.",
    sizeBytes: 2.02e9,
    uri: "hf:bartowski/Llama-3.2-3B-Instruct-GGUF/Llama-3.2-3B-Instruct-Q4_K_M.gguf",
  },
  {
    ref: "qwen2.5-7b",
    base: "Qwen/Qwen2.5-7B-Instruct",
    description: "Qwen2.5 7B Instruct, Q4_K_M. The paper's second backbone.",
    sizeBytes: 4.68e9,
    uri: "hf:bartowski/Qwen2.5-7B-Instruct-GGUF/Qwen2.5-7B-Instruct-Q4_K_M.gguf",
  },
  {
    ref: "qwen2.5-14b",
    base: "Qwen/Qwen2.5-14B-Instruct",
    description: "Qwen2.5 14B Instruct, Q4_K_M. One of the paper's larger debaters.",
    sizeBytes: 8.99e9,
    uri: "hf:bartowski/Qwen2.5-14B-Instruct-GGUF/Qwen2.5-14B-Instruct-Q4_K_M.gguf",
  },
  {
    ref: "qwen3-30b-a3b",
    base: "Qwen/Qwen3-30B-A3B",
    description:
      "Qwen3 30B-A3B, Q4_K_M. The paper's largest debater. It thinks first, so give it a high token cap.",
    sizeBytes: 18.6e9,
    uri: "hf:Qwen/Qwen3-30B-A3B-GGUF/Qwen3-30B-A3B-Q4_K_M.gguf",
  },
  {
    ref: "qwen2.5-1.5b",
    base: "Qwen/Qwen2.5-1.5B-Instruct",
    description: "Qwen2.5 1.5B Instruct, Q4_K_M. For runs without a GPU.",
    sizeBytes: 1.1e9,
    uri: "hf:Qwen/Qwen2.5-1.5B-Instruct-GGUF/qwen2.5-1.5b-instruct-q4_k_m.gguf",
  },
  {
    ref: "smollm2-360m",
    base: "HuggingFaceTB/SmolLM2-360M-Instruct",
    description: "SmolLM2 360M Instruct, Q8_0. Runs anywhere and is often wrong. It recorded the demo study.",
    sizeBytes: 386e6,
    checkpoint: {
      revision: "a10cc1512eabd3dde888204e902eca88bddb4951",
      downloadBytes: 726e6,
      title: "SmolLM2 360M Instruct",
      preTokenizer: "smollm",
      sha256: "7dd7ec5e0840c7ea4a964a4da7a3d479437aba5b2cd8f1c22964ff59645941c8",
    },
  },
  {
    ref: "smollm2-135m",
    base: "HuggingFaceTB/SmolLM2-135M-Instruct",
    description: "SmolLM2 135M Instruct, Q8_0. For trying Moot out and for its tests; too weak for research.",
    sizeBytes: 145e6,
    checkpoint: {
      revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
      downloadBytes: 271e6,
      title: "SmolLM2 135M Instruct",
      preTokenizer: "smollm",
      sha256: "53e0e1672c391c0c3d41087d24ada85b382b6c120acdd260c0051e680b2d99c8",
    },
  },
  {
    ref: "smollm2-360m-moderator",
    base: "HuggingFaceTB/SmolLM2-360M-Instruct",
    description: "The demo's trained moderator: a LoRA for smollm2-360m, which comes with Moot.",
    sizeBytes: 2.2e6,
    adapter: "smollm2-360m-moderator.gguf",
  },
];
