import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_MODERATOR_PROMPTS } from "../../moderation/moderator";
import { Study } from "../../study/Study";
import { LoraSettings } from "../../training/loraSettings";
import { addMethods } from "../runs/addMethods";
import { labelledStudy } from "../testing/labelledStudy";
import { checkAdapterName } from "./checkNames";

const checkpoint = "org/base";
const settings = LoraSettings.parse({ steps: 5 });
const { card } = JSON.parse(readFileSync("models/policy-dylan.json", "utf8"));
const identity = (name: string) => ({ name, sha256: name, source: null });

const trainedAs = (adapter: string) =>
  ({
    kind: "model",
    model: identity("base"),
    adapter: identity(adapter),
    card: { ...card, settings, tuning: { checkpoint, fingerprint: "", stage: "GRPO" } },
    prompts: DEFAULT_MODERATOR_PROMPTS,
    view: "round",
    constrained: true,
  }) as const;

async function studyWithMine() {
  const moot = await labelledStudy();
  const study = new Study(moot.path, { create: false });
  onTestFinished(() => study.close());
  addMethods(study, { moderator: trainedAs("first"), name: "mine" });
  return { ...moot, study };
}

test.each([
  ["mine", "already has a method named"],
  ["vote@3", "built-in"],
  ["untrained", "the name of its base"],
])("the name %s is refused before any training", async (name, cause) => {
  const { call } = await studyWithMine();
  const before = await call("jobs.list", {});
  await expect(call("lora.train", { base: { repo: checkpoint }, name })).rejects.toThrow(cause);
  expect(await call("jobs.list", {})).toEqual(before);
});

test("a training that is run again may keep its name, but not with another base", async () => {
  const { study } = await studyWithMine();
  expect(() => checkAdapterName(study, "mine", { checkpoint, settings })).not.toThrow();
  expect(() => checkAdapterName(study, "mine", { checkpoint: "org/other", settings })).toThrow("already has");
});

test("a finished training whose name has gone to another gets a suffix, the same one each time", async () => {
  const { study } = await studyWithMine();
  const add = (adapter: string) =>
    addMethods(study, { moderator: trainedAs(adapter), name: "mine", renameIfTaken: true })[0]?.name;
  const renamed = add("second");
  expect(renamed).toMatch(/^mine \(\w{6}\)$/);
  expect([add("first"), add("second")]).toEqual(["mine", renamed]);
});
