import { expect, test } from "vitest";
import { choosePair } from "./choosePair";

const rows = (...models: string[]) => [
  ...["cot", "vote@0", "vote"].map((name) => ({ name, kind: "rule" as const, n: 10 })),
  ...models.map((name) => ({ name, kind: "model" as const, n: 10 })),
];

test.each([
  [["judge", "untrained", "trained"], "trained", "untrained"],
  [["judge", "untrained"], "untrained", "vote"],
  [["mine"], "mine", "vote"],
  [[], "vote", "vote@0"],
])("with %j the pair is %s and %s", (models, a, b) => {
  expect(choosePair(rows(...models))).toEqual({ a, b });
});

test("a moderator with few verdicts gives way to one with more", () => {
  const tried = { name: "untrained", kind: "model" as const, n: 2 };
  expect(choosePair([tried, ...rows("policy")])).toEqual({ a: "policy", b: "vote" });
});

test("a picked pair stands until one of the two is gone", () => {
  const picked = { a: "mine", b: "cot" };
  expect(choosePair(rows("mine", "untrained"), picked)).toEqual(picked);
  expect(choosePair(rows("untrained"), picked)).toEqual({ a: "untrained", b: "vote" });
});
