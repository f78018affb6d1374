import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../formats/scratch.fixture";
import { LoraSettings } from "../training/loraSettings";
import { folderOf } from "./trainingFolder";

const save = scratch();

test("a training is resumed only while its base checkpoint is unchanged", () => {
  const weights = save("model.safetensors", "first");
  const base = dirname(weights);
  const job = {
    base,
    settings: LoraSettings.parse({}),
    finalNorm: [],
    branches: [],
    training: [],
    validation: [],
  };
  const folder = folderOf(job);
  writeFileSync(join(base, "README.md"), "Notes");
  expect(folderOf(job)).toBe(folder);
  writeFileSync(weights, "tuned further");
  expect(folderOf(job)).not.toBe(folder);
});
