import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { testEngine } from "../testing/testEngine";
import { readPolicy } from "./policyFile";

const ROOT = resolve(import.meta.dirname, "../../..");
const DYLAN = resolve(ROOT, "../shared/data/debates/dylan-math");

test("the shipped policy is one that this version reads", async () => {
  expect((await readPolicy(join(ROOT, "models/policy-dylan.json"))).card.data.runs).toEqual(["DyLAN"]);
});

test("trained on some of DyLAN's files, a policy beats vote on the others", { timeout: 600_000 }, async ({
  skip,
}) => {
  skip(!existsSync(DYLAN), "DyLAN's debates are not in ../shared/data");
  const studyOf = async (testing) => {
    const moot = await testEngine();
    const names = readdirSync(DYLAN)
      .sort()
      .filter((_, index) => (index % 4 === 2) === testing);
    await moot.finish(
      moot.call("import.debates", {
        files: names.map((name) => moot.engine.grant(join(DYLAN, name), "read").handle),
      }),
    );
    return moot;
  };
  const [training, other] = [await studyOf(false), await studyOf(true)];
  await training.finish(training.call("training.policy", { file: training.file("policy.json"), add: false }));
  await other.finish(
    other.call("policy.add", {
      file: other.engine.grant(join(training.folder, "policy.json"), "read").handle,
    }),
  );

  const [policy, vote] = [await other.row("policy"), await other.row("vote")];
  expect(policy.n).toBe(vote.n);
  expect(policy.accuracy - vote.accuracy).toBeGreaterThanOrEqual(0.04);
  expect(policy.misAggregated).toBeLessThanOrEqual(0.75 * vote.misAggregated);
});
