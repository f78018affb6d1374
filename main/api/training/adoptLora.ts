import { formatCount } from "../../analysis/figureText";
import { moderatorsOf } from "../../moderation/method";
import { ABLATIONS } from "../../moderation/namedMethods";
import { consultationKey } from "../../moderation/prefix";
import { decisionId } from "../../training/loraExamples";
import type { Engine } from "../Engine";
import type { JobControl } from "../Jobs";
import { addMethods, type MethodOrder } from "../runs/addMethods";
import { identifyModerator } from "../runs/identify";
import { replay } from "../runs/replay";
import { type LoraOrder, ModeratorSetup } from "../setup";
import { sentences } from "../wording";
import type { trainLora } from "./trainLora";

/** Sets a new adapter beside its untrained base, its warm start and its ablations, on the held-out debates. */
export async function adoptLora(
  engine: Engine,
  { model, trained, warm, heldOut, stopChances }: Awaited<ReturnType<typeof trainLora>>,
  order: LoraOrder,
  control: JobControl,
): Promise<string> {
  const { prompts, settings } = order;
  const add = async (adapter: { ref: string }, own: Pick<MethodOrder, "names" | "name">) => {
    const setup = ModeratorSetup.parse({ model, adapter: adapter.ref, prompts });
    const moderator = await identifyModerator(engine, setup, control);
    // The training is done, and is not to be lost to a name.
    const methods = { ...own, moderator, baselinesOnModerator: true, renameIfTaken: true };
    return engine.study.writeWhenFree(() => addMethods(engine.study, methods));
  };
  const own = await add(trained, { name: order.name });
  const name = own[0]?.name;
  const [moderator = ""] = own.flatMap(moderatorsOf);
  control.update({ subject: moderator });
  const naive = settings.task === "naive";
  const methods = [
    ...(await add(trained, { names: [naive ? "naive" : "untrained"] })),
    ...(warm ? await add(warm, { name: `${name}-warm-start` }) : []),
    ...own,
    ...(naive ? [] : await add(trained, { names: Object.keys(ABLATIONS).map((s) => `trained${s}`), name })),
  ];
  if (heldOut.size === 0) return `Added ${name}. No question was held out, so it has no figures here.`;
  const replayed = await replay(engine, methods, { ...order, only: heldOut }, control);

  const gaps = (await engine.open.grades.all()).flatMap(({ id, rounds, opinions }) =>
    rounds.flatMap((_, step) => {
      const ours = opinions[consultationKey({ moderator, role: "decide", step })]?.pStop ?? undefined;
      const theirs = stopChances[decisionId(id, step)];
      return ours === undefined || theirs === undefined ? [] : Math.abs(ours - theirs);
    }),
  );
  return sentences(
    replayed,
    gaps.length > 0 &&
      `Its P(STOP) is within ${Math.max(...gaps).toFixed(4)} of PEFT's on ${formatCount(gaps.length, "held-out state")}.`,
  );
}
