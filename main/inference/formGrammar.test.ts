import { expect, it } from "vitest";
import { readForm } from "./formGrammar";

const form = { opening: "<answer>", closing: "</answer>" };

it.each([
  ["12", "12", false],
  ["x <", "x ", false],
  ["x < 3", "x < 3", false],
  ["12</", "12", true],
  ["12\n", "12", true],
])("reads %j as the answer %j", (written, answer, done) => {
  expect(readForm(written, form)).toEqual({ answer, done });
});

it("settles on an option only when no other remains", () => {
  const read = (written: string) => readForm(written, { ...form, options: ["no", "none", "yes"] });
  expect(read("y")).toEqual({ answer: "yes", done: true });
  expect(read("no").done).toBe(false);
  expect(read("no<")).toEqual({ answer: "no", done: true });
  expect(read("non")).toEqual({ answer: "none", done: true });
});
