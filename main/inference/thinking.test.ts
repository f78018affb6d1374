import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { closeThinking, ThinkingSplitter } from "./thinking";

function split(prompt: string, pieces: string[]) {
  const streamed = { text: "", thinking: "" };
  const splitter = new ThinkingSplitter(prompt, (piece, part) => {
    streamed[part] += piece;
  });
  for (const piece of pieces) splitter.push(piece);
  splitter.end();
  expect(streamed).toEqual({ text: splitter.text, thinking: splitter.thinking ?? "" });
  return [streamed.thinking, streamed.text];
}

describe("ThinkingSplitter", () => {
  const harmony = "<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>final<|message|>B";
  it.each([
    ["plain text", "", " a < b\n", "", " a < b\n"],
    ["tags that the model writes", "", "\n<think>\nhm, a </b\n</think>\n\nB", "hm, a </b", "B"],
    ["a tag that the template opened", "assistant\n<think>\n", "hm\n</think>\n\nB", "hm", "B"],
    ["unfinished thinking", "", "<think>so <answer>B</answer>", "so <answer>B</answer>", ""],
    ["a tag that is only mentioned", "", "Use <think> tags</think>", "", "Use <think> tags</think>"],
    ["a reply that only starts like a tag", "", "<th", "", "<th"],
    ["harmony channels", "<|start|>assistant", harmony, "hm", "B"],
    ["harmony without analysis", "<|start|>assistant", "<|channel|>final<|message|>B", "", "B"],
  ])("splits %s, wherever the stream is cut", (_, prompt, output, thinking, text) => {
    fc.assert(
      fc.property(fc.array(fc.nat(output.length)), (cuts) => {
        const ends = [...cuts.sort((a, b) => a - b), output.length];
        const pieces = ends.map((end, i) => output.slice(ends[i - 1] ?? 0, end));
        expect(split(prompt, pieces)).toEqual([thinking, text]);
      }),
    );
  });
});

it("closes thinking only where the prompt leaves it open", () => {
  expect(closeThinking("ai\n<think>\n")).toMatch(/<think>\s+<\/think>\s+$/);
  expect(closeThinking("<|start|>assistant")).toBe("<|start|>assistant<|channel|>final<|message|>");
  expect(closeThinking("ai\n<think></think>")).toBe("ai\n<think></think>");
});
