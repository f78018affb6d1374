import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testEngine } from "../api/testing/testEngine";
import { DEFAULT_DEBATER_PROMPTS } from "../debate/protocol";
import { readPrompts } from "./readPrompts";
import type { Client } from "./withEngine";

async function read(text: string) {
  const { folder, call } = await testEngine();
  writeFileSync(join(folder, "prompts.json"), text);
  return readPrompts({ call } as Client, join(folder, "prompts.json"));
}

test("a prompts file may have comments, a last comma, a byte-order mark and Windows' line ends", async () => {
  const opening = "See http://example.org // and /* this */: {{question}}";
  const lines = ["\ufeff// Terser.", "{", `  "opening": "${opening}", /* round 0 */`, "}"];
  expect((await read(lines.join("\r\n"))).debate).toEqual({ ...DEFAULT_DEBATER_PROMPTS, opening });
});

test.each([
  ["", "must hold one JSON object"],
  ["[]", "must hold one JSON object"],
  ['{\n"opening": "a",\n"opening": "b"}', "line 3"],
  ['{"opning": "{{question}}"}', '"opning" is no prompt'],
])("the prompts file %j is refused", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
