import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { formatCount } from "../../analysis/figureText";
import { UserError } from "../../debate/UserError";
import { writeWhole } from "../../formats/output/writeWhole";
import { checkBenchmarks } from "../checkBenchmarks";
import type { Engine } from "../Engine";
import type { LoraOrder } from "../setup";
import { sentences } from "../wording";
import { adoptLora } from "./adoptLora";
import { checkAdapterName } from "./checkNames";
import { checkpointOf } from "./loraBase";
import { readableDebates } from "./loraData";
import { checkOutputPath } from "./outputPath";
import { trainLora } from "./trainLora";

/** Refuses at once whatever would fail after hours of training, then starts the job. */
export async function startLora(engine: Engine, order: LoraOrder) {
  const { open, study, files, jobs } = engine;
  const { name, settings, scope } = order;
  const [path, warmPath] = [order.file, order.warmFile].map((file) => file && files.path(file, "write"));
  for (const own of [path, warmPath]) if (own) await checkOutputPath(own, study.path, "adapter.gguf");
  if (path && warmPath && resolve(path) === resolve(warmPath))
    throw new UserError("The warm start needs a file of its own.");
  if (order.add) checkAdapterName(study, name, { checkpoint: checkpointOf(engine, order.base), settings });
  await checkBenchmarks(open, scope);
  await readableDebates(open, scope);

  const title = `Train ${name ?? (settings.task === "naive" ? "naive-grpo" : "a moderator")}`;
  return jobs.start({ kind: "train", title }, async (control) => {
    const result = await trainLora(engine, order, control);
    const { trained, warm, data, tooLong, peft } = result;
    if (path) await writeWhole(path, createReadStream(trained.path));
    if (warmPath && warm) await writeWhole(warmPath, createReadStream(warm.path));
    return sentences(
      `Trained on ${formatCount(data.snapshots, "prompt")} from ${formatCount(data.debates, "debate")}.`,
      tooLong > 0 && `Left out ${formatCount(tooLong, "debate")} too long for the model's context.`,
      order.add && (await adoptLora(engine, result, order, control)),
      path !== undefined && `Its PEFT form is in ${peft}.`,
    );
  });
}
