import { expect, test } from "vitest";
import { withFlatMatrices } from "./withFlatMatrices";

const { raw } = String;

test("each matrix is written on one line, and other rows are let be", () => {
  const cases = raw`\begin{cases}a&b\\c&d\end{cases}`;
  const pair = (left: string, right: string) =>
    raw`\begin{pmatrix}${left}\end{pmatrix}${cases}\begin{vmatrix}${right}\end{vmatrix}`;
  expect(withFlatMatrices(pair(raw`1&2\\[2pt]3&4\\ `, raw`x\\y`))).toBe(pair(raw`1,2;\ 3,4`, raw`x;\ y`));
});
