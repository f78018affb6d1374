/** Bounds on what other people's files may hold: far above real use, and low enough that nothing hangs. */
export const LIMITS = {
  lastRound: 999,
  debaters: 1000,
  /** Of one reply or one question: about 250,000 tokens. */
  characters: 1_000_000,
};

/** llama.cpp's limit on sequences is 256, and spares take up to a quarter. */
export const SLOT_LIMIT = 192;
