import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { catalogue } from "../../../models/catalogue";
import { UserError } from "../../debate/UserError";
import { writeWhole } from "../../formats/output/writeWhole";
import { listModerators } from "../../study/methods";
import { LoraSettings } from "../../training/loraSettings";
import { procedure } from "../procedure";
import { LoraOrder, WorkScope } from "../setup";
import { compareRewards } from "../training/compareRewards";
import { checkOutputPath } from "../training/outputPath";

export const lora = {
  "lora.defaults": procedure(z.object({}), () => ({
    settings: LoraSettings.parse({}),
    bases: catalogue.filter((listing) => !("adapter" in listing)).map(({ ref, base }) => ({ ref, base })),
  })),

  "lora.setup": procedure(z.object({}), ({ jobs }) =>
    jobs.start({ kind: "download", title: "Install the trainer" }, async (control) => {
      const { trainerEnvironment } = await import("../../trainer/environment");
      return `The trainer is ready, with ${(await trainerEnvironment(control)).python}`;
    }),
  ),

  /** Trains the paper's moderator or `naive-grpo`. With `add`, it is then replayed on the held-out debates. */
  "lora.train": procedure(LoraOrder, async (engine, order) => {
    const { startLora } = await import("../training/startLora");
    return startLora(engine, order);
  }),

  /** Copies a moderator's adapter out of the model library. */
  "lora.save": procedure(z.object({ moderator: z.string(), file: z.string() }), async (engine, input) => {
    const spec = listModerators(engine.study).find(({ id }) => id === input.moderator)?.spec;
    if (spec?.kind !== "model" || !spec.adapter) throw new UserError("That moderator has no adapter.");
    const path = engine.files.path(input.file, "write");
    await checkOutputPath(path, engine.study.path, "adapter.gguf");
    await writeWhole(path, createReadStream(await (await engine.models()).library.locate(spec.adapter)));
  }),

  "lora.card": procedure(z.object({ file: z.string() }), async (engine, { file }) => {
    const path = engine.files.path(file, "read");
    const { inspectGguf } = await import("../../inference/library/ggufFiles");
    const { readCard } = await import("../../inference/library/adapterCard");
    await inspectGguf(path);
    const card = await readCard(path);
    if (!card) throw new UserError(`${basename(path)} has no card: Moot did not train it.`);
    return card;
  }),

  /** The paper's reward on states that no moderator in the table was trained on. */
  "training.rewards": procedure(
    z.object({ method: z.string().default("trained"), scope: WorkScope }),
    ({ open }, { method, scope }) => compareRewards(open, method, scope),
  ),
};
