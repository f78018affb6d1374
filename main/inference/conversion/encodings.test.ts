import { expect, it } from "vitest";
import { interleaveRotaryHalves } from "./convertLlama";
import { encodings, halfBits } from "./encodings";

it("writes Q8_0 as a half-precision scale and bytes rounded away from zero", () => {
  const values = new Float32Array(64);
  values.set([-254, 1, -1, 2.9, 5]);
  const bytes = encodings.Q8_0.encode(values);
  expect([...bytes.subarray(0, 2)]).toEqual([0x00, 0x40]);
  expect([...new Int8Array(bytes.buffer, 2, 5)]).toEqual([-127, 1, -1, 1, 3]);
  expect([...bytes.subarray(34)]).toEqual(Array(34).fill(0));
});

it("rounds half precision to even, through subnormals and up to infinity", () => {
  const values = Float32Array.of(1 + 2 ** -11, 1 + 3 * 2 ** -11, 2 ** -24, 2 ** -25, 65504, 1e6);
  expect(Array.from(values, halfBits)).toEqual([0x3c00, 0x3c02, 1, 0, 0x7bff, 0x7c00]);
});

it("interleaves the two halves of each head", () => {
  const rows = Float32Array.of(0, 1, 2, 3, 4, 5, 6, 7);
  expect([...interleaveRotaryHalves(rows, 2, 1)]).toEqual([0, 2, 1, 3, 4, 6, 5, 7]);
});
