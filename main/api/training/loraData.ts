import { setImmediate } from "node:timers/promises";
import { exclusionOf } from "../../analysis/gradedDebate";
import { seededOrder } from "../../debate/seed";
import { UserError } from "../../debate/UserError";
import type { Vocabulary } from "../../inference/local/withVocabulary";
import { questionHash } from "../../moderation/card";
import { readDebate } from "../../study/debates";
import { findRun } from "../../study/runs";
import type { Encoded } from "../../trainer/trainingFolder";
import { describeData } from "../../training/describeData";
import { examplesOf } from "../../training/loraExamples";
import { splitByQuestion } from "../../training/splitByQuestion";
import type { Scope } from "../contract";
import type { JobControl } from "../Jobs";
import type { OpenStudy } from "../OpenStudy";
import { textlessQuestions } from "../runs/replay";
import type { LoraOrder } from "../setup";

export async function readableDebates(open: OpenStudy, scope: Scope) {
  const textless = textlessQuestions(open.study);
  const debates = (await open.select(scope)).filter(
    (one) => !exclusionOf(one) && !textless.has(one.questionId),
  );
  if (debates.length > 0) return debates;
  throw new UserError(
    "There are no finished debates with their question's text and a gold answer to train on. Record or import some.",
  );
}

/** A study's debates as tokens, split by question. A debate with a prompt beyond the context is left out whole. */
export async function loraData(
  open: OpenStudy,
  { scope, settings, prompts }: LoraOrder,
  vocabulary: Vocabulary,
  control: JobControl,
) {
  const usable = await readableDebates(open, scope);
  const debates = [];
  for (const graded of seededOrder(usable, "training", ({ id }) => id)) {
    const record = readDebate(open.study, graded.seq);
    const examples = examplesOf(record, graded, settings.task, prompts).map(
      ({ marking, messages, target }): Encoded => ({
        ...{ marking, prompt: vocabulary.prompt(messages), target: vocabulary.continuation(target) },
      }),
    );
    debates.push({ questionHash: questionHash(record), graded, examples });
    control.onProgress?.({ done: debates.length, total: usable.length, unit: "debates", stage: "Reading" });
    await setImmediate();
    control.signal.throwIfAborted();
  }

  const fits = ({ examples }: { examples: Encoded[] }) =>
    examples.every(({ prompt }) => prompt.length + settings.maxTokens <= vocabulary.contextSize);
  const split = splitByQuestion(debates, settings.holdOut);
  const trained = split.training.filter(fits);
  // `naive` meets a question once, however many debates it has.
  const byId = new Map(
    trained.flatMap(({ examples }) => examples.map((one) => [one.marking.id, one] as const)),
  );
  const training = [...byId.values()].filter(({ marking }) => marking.role !== "force");
  if (training.length < settings.batchSize) {
    throw new UserError(
      `There are ${training.length} training prompts that fit the model's context, and a step takes ` +
        `${settings.batchSize}. Add debates, or lower the batch size.`,
    );
  }
  return {
    training,
    validation: split.heldOut
      .filter(fits)
      .slice(0, settings.validationSize)
      .map(({ examples }) => examples),
    heldOut: new Set(split.heldOut.map(({ graded }) => graded.id)),
    tooLong: split.training.length - trained.length,
    ...describeData(trained, training.length, (id) => findRun(open.study, id).name),
  };
}
