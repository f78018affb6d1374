const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

/** The tensor types that Moot writes, with ggml's number for each. */
export const encodings = {
  F32: {
    ggmlType: 0,
    bytesPerValue: 4,
    encode: (values: Float32Array) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
  },
  Q8_0: { ggmlType: 8, bytesPerValue: BLOCK_BYTES / BLOCK, encode: toQ8 },
};
export type TensorType = keyof typeof encodings;

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);
const STEPS = Float64Array.from({ length: 143 }, (_, binade) => 2 ** (binade - 24));
const ROUND_TO_EVEN = 2 ** 52;

/** IEEE half precision. Node 20 has no Float16Array, and its polyfill takes minutes over a model. */
export function halfBits(value: number): number {
  single[0] = value;
  const bits = singleBits[0] ?? 0;
  const binade = Math.max(((bits >>> 23) & 0xff) - 113, 0);
  const steps = Math.abs(value) / (STEPS[binade] ?? 1) + ROUND_TO_EVEN - ROUND_TO_EVEN;
  return ((bits >>> 16) & 0x8000) | Math.min(binade * 1024 + steps, 0x7c00);
}

/** One scale and 32 signed bytes a block. Every step rounds to 32 bits, so the bytes are ggml's own. */
function toQ8(values: Float32Array): Uint8Array {
  const bytes = new Uint8Array((values.length / BLOCK) * BLOCK_BYTES);
  const view = new DataView(bytes.buffer);
  for (let from = 0, to = 0; from < values.length; from += BLOCK, to += BLOCK_BYTES) {
    let largest = 0;
    for (let i = 0; i < BLOCK; i++) largest = Math.max(largest, Math.abs(values[from + i] ?? 0));
    const scale = Math.fround(largest / 127);
    const inverse = scale === 0 ? 0 : Math.fround(1 / scale);
    view.setUint16(to, halfBits(scale), true);
    for (let i = 0; i < BLOCK; i++) {
      const scaled = Math.fround((values[from + i] ?? 0) * inverse);
      // Halves round away from zero, as in C. Flooring a positive number does so without a branch on the sign.
      const magnitude = (Math.abs(scaled) + 0.5) | 0;
      bytes[to + 2 + i] = magnitude * (1 - 2 * Number(scaled < 0));
    }
  }
  return bytes;
}
