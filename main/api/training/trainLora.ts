import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "../../formats/output/writeWhole";
import { withCard } from "../../inference/library/adapterCard";
import { withFolderLock } from "../../inference/library/withFolderLock";
import { withVocabulary } from "../../inference/local/withVocabulary";
import type { Card } from "../../moderation/card";
import { BRANCHES } from "../../moderation/moderatorRequest";
import { DIRECT } from "../../moderation/soloRequest";
import { Driver, type LogEntry } from "../../trainer/driver";
import { curvesOf, folderOf, markFinished, readFinishedLog, writeJob } from "../../trainer/trainingFolder";
import type { Engine } from "../Engine";
import type { JobControl } from "../Jobs";
import type { LoraOrder } from "../setup";
import { openBase } from "./loraBase";
import { loraData } from "./loraData";

/** Tunes a base on a study's debates, and puts the adapters, with their cards, in the model library. */
export async function trainLora(engine: Engine, order: LoraOrder, control: JobControl) {
  const { settings, prompts } = order;
  const { library } = await engine.models();
  const driver = await Driver.open(control);
  const base = await openBase(engine, driver, order.base, control);
  const { training, validation, branches, heldOut, tooLong, ...described } = await withVocabulary(
    base.path,
    async (vocabulary) => ({
      ...(await loraData(engine.open, order, vocabulary, control)),
      branches: BRANCHES.flatMap((word) => vocabulary.continuation(word).slice(0, 1)),
    }),
  );
  const job = {
    base: base.folder,
    finalNorm: base.finalNorm.values,
    settings,
    branches,
    training,
    validation,
  };
  const folder = folderOf(job);

  return withFolderLock(folder, control, async () => {
    let log: LogEntry[] = [];
    const onLog = (entries: LogEntry[]) => {
      log = entries;
      control.update({ curves: curvesOf(log, settings.task) });
    };
    const finished = await readFinishedLog(folder);
    if (finished) onLog(finished);
    else {
      await writeJob(folder, job);
      await driver.train(folder, onLog);
      await markFinished(folder, log);
    }

    async function adapterOf(stage: "warm start" | "GRPO") {
      const [part, suffix] = stage === "GRPO" ? ["grpo", ""] : ["warm", "-warm-start"];
      const bare = join(folder, part, "adapter.gguf");
      if (!existsSync(bare)) await driver.convertAdapter(join(folder, part, "adapter"), base.folder, bare);
      const card: Card = {
        base: base.model,
        prompt: settings.task === "naive" ? DIRECT : prompts.decide,
        tuning: { checkpoint: base.checkpoint, fingerprint: base.finalNorm.fingerprint, stage },
        settings: stage === "GRPO" ? settings : { ...settings, steps: 0 },
        heldOut: null,
        curves: stage === "GRPO" ? curvesOf(log, settings.task) : [],
        ...described,
      };
      const path = join(folder, `${base.model.name}-${settings.task}${suffix}.gguf`);
      await writeWhole(path, [withCard(await readFile(bare), card)]);
      return { path, ref: (await library.add(path)).ref };
    }
    return {
      warm: settings.warmSteps > 0 ? await adapterOf("warm start") : null,
      trained: await adapterOf("GRPO"),
      stopChances: log.at(-1)?.stopChances ?? {},
      peft: join(folder, "grpo", "adapter"),
      ...{ model: base.ref, data: described.data, heldOut, tooLong },
    };
  });
}
