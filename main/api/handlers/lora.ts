import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { catalogue } from "../../../models/catalogue";
import { Scope } from "../../analysis/caseFilter";
import { UserError } from "../../debate/UserError";
import { writeWhole } from "../../formats/output/writeWhole";
import { Method } from "../../moderation/method";
import { isBuiltIn } from "../../moderation/namedMethods";
import { listModerators } from "../../study/methods";
import { LoraSettings } from "../../training/loraSettings";
import { procedure } from "../procedure";
import { Hardware, LoraSetup } from "../setup";
import { checkNameFree } from "../training/addPolicy";
import { compareRewards } from "../training/compareRewards";
import { checkOutputPath } from "../training/outputPath";
import { count, sentences } from "../wording";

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
  "lora.train": procedure(
    LoraSetup.extend({
      scope: Scope.omit({ common: true }).default({}),
      file: z.string().optional(),
      warmFile: z.string().optional(),
      add: z.boolean().default(true),
      name: Method.shape.name.max(60).optional(),
      hardware: Hardware.default({}),
    }).refine(({ warmFile, settings }) => !warmFile || settings.warmSteps > 0, {
      error: "There is no warm start to write: give it some steps.",
    }),
    async (engine, input) => {
      const { study, files, jobs } = engine;
      const [path, warmPath] = [input.file, input.warmFile].map((file) => file && files.path(file, "write"));
      for (const own of [path, warmPath]) if (own) await checkOutputPath(own, study.path, "adapter.gguf");
      if (path && path === warmPath) throw new UserError("The warm start needs a file of its own.");
      if (input.add) checkNameFree(study, undefined);
      if (input.name && isBuiltIn(input.name))
        throw new UserError(`"${input.name}" is a built-in method's name.`);
      await (await import("../training/loraData")).readableDebates(engine.open, input.scope);
      const title = `Train ${input.name ?? (input.settings.task === "naive" ? "naive-grpo" : "a moderator")}`;
      return jobs.start({ kind: "train", title }, async (control) => {
        const result = await (await import("../training/trainLora")).trainLora(engine, input, control);
        const { trained, warm, data, tooLong, peft } = result;
        if (path) await writeWhole(path, createReadStream(trained.path));
        if (warmPath && warm) await writeWhole(warmPath, createReadStream(warm.path));
        return sentences(
          `Trained on ${count(data.snapshots, "prompt")} from ${count(data.debates, "debate")}.`,
          tooLong > 0 && `Left out ${count(tooLong, "debate")} too long for the model's context.`,
          input.add &&
            (await (await import("../training/adoptLora")).adoptLora(engine, result, input, control)),
          path !== undefined && `Its PEFT form is in ${peft}.`,
        );
      });
    },
  ),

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
    await (await import("../../inference/library/ggufFiles")).inspectGguf(path);
    const card = await (await import("../../inference/library/adapterCard")).readCard(path);
    if (!card) throw new UserError(`${basename(path)} has no card: Moot did not train it.`);
    return card;
  }),

  /** The paper's reward on states that no moderator in the table was trained on. */
  "training.rewards": procedure(
    z.object({ method: z.string().default("trained"), scope: Scope.omit({ common: true }).default({}) }),
    ({ open }, { method, scope }) => compareRewards(open, method, scope),
  ),
};
