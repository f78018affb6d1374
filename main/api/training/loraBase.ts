import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { catalogue } from "../../../models/catalogue";
import type { Task } from "../../debate/progress";
import { UserError } from "../../debate/UserError";
import { finalNormOf } from "../../inference/library/adapterCard";
import type { Driver } from "../../trainer/driver";
import type { Engine } from "../Engine";
import { identifyModel } from "../runs/identify";
import type { LoraOrder } from "../setup";

export const checkpointOf = ({ files }: Engine, { repo, folder = "" }: LoraOrder["base"]) =>
  repo ?? basename(files.path(folder, "read"));

/** A base in its two forms: the checkpoint that is tuned, and the GGUF that then runs the adapter. */
export async function openBase(engine: Engine, driver: Driver, base: LoraOrder["base"], task: Task) {
  const { library } = await engine.models();
  const folder = base.repo ? await driver.fetch(base.repo) : engine.files.path(base.folder ?? "", "read");
  const checkpoint = checkpointOf(engine, base);
  if (!existsSync(join(folder, "config.json")))
    throw new UserError(`${checkpoint} is no Transformers checkpoint: it has no config.json.`);

  const listed = catalogue.find(
    (listing) => !("adapter" in listing) && listing.base.toLowerCase() === checkpoint.toLowerCase(),
  );
  const ref =
    base.model ??
    (base.convert === undefined ? listed?.ref : undefined) ??
    (await library.add(await driver.convertBase(folder, checkpoint, base.convert ?? "q8_0"), task)).ref;
  const model = await identifyModel(engine, ref, task);
  const path = await library.locate(model);
  const finalNorm = await finalNormOf(path);
  if (!finalNorm) throw new UserError(`Moot cannot tune ${model.name}: it is no decoder with a final norm.`);
  return { checkpoint, folder, ref, model, path, finalNorm };
}
