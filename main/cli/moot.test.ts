import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { labelledStudy } from "../api/testing/labelledStudy";

/** Runs a shell command beside a small study, `test.moot`. */
async function shell(line: string) {
  const { folder } = await labelledStudy();
  const script = `moot() { "$0" "$SCRIPT" "$@"; }; ${line}`;
  const env = { ...process.env, INIT_CWD: folder, SCRIPT: resolve("scripts/moot.js") };
  return spawnSync("sh", ["-c", script, process.execPath], { env, encoding: "utf8" });
}

test("questions from a pipe are added and printed", async () => {
  const question = { question: "What is 1 + 1?", gold: "2" };
  const { stdout } = await shell(
    `echo '${JSON.stringify(question)}' | moot questions test.moot /dev/stdin --json`,
  );
  expect(JSON.parse(stdout)).toEqual([question]);
});

test.each([
  ["train policy test.moot --out p.json --hold-out 7", "moot: --hold-out: At most"],
  ["train lora test.moot --base a/b --out a.gguf --warm-steps 1 --warm-out ./a.gguf", "a file of its own"],
  ["replay test.moot --name mine", "--name needs something to name"],
  ["copy test.moot test.moot", "test.moot exists. Give the copy another name, or pass --replace"],
  ["questions gsm8k mmlu", "gsm8k is a benchmark. Name the study first"],
  ["run test.moot --model m --slots 193", "moot: --slots: At most 192."],
  ["export test.moot --what debates --out d.csv --flag drfit", "moot: --flag: Invalid option"],
  ["replay test.moot --decisions d.jsonl", "--decisions needs --name"],
  ["labels test.moot --benchmark sum", 'no debates of the benchmark "sum"'],
])("`moot %s` is refused", async (words, cause) => {
  expect(await shell(`moot ${words}`)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
