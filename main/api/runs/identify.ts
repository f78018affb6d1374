import type { ModelIdentity } from "../../debate/call";
import type { Task } from "../../debate/progress";
import { UserError } from "../../debate/UserError";
import { adapterOnEndpoint, isEndpoint } from "../../inference/endpoint/Endpoint";
import { DEFAULT_MODERATOR_PROMPTS, type ModelModerator } from "../../moderation/moderator";
import type { Engine } from "../Engine";
import type { ModeratorSetup } from "../setup";

/** Downloads a model that the user named, if it is not here yet. */
export async function identifyModel(engine: Engine, ref: string, task: Task): Promise<ModelIdentity> {
  const { library } = await engine.models();
  return library.identify((await library.fetch(ref, task)).ref);
}

/** The same for one that must run by itself, so that a slip is refused before a run or a method is stored. */
export async function identifyBase(engine: Engine, ref: string, task: Task): Promise<ModelIdentity> {
  const { library } = await engine.models();
  const model = await library.fetch(ref, task);
  if (model.kind === "adapter") throw new UserError(`${model.name} is an adapter. It needs its base model.`);
  return library.identify(model.ref);
}

export async function identifyModerator(
  engine: Engine,
  setup: ModeratorSetup,
  task: Task,
): Promise<ModelModerator> {
  if (setup.adapter !== undefined && isEndpoint(setup.model)) throw adapterOnEndpoint();
  const model = await identifyBase(engine, setup.model, task);
  const adapter = setup.adapter === undefined ? undefined : await identifyModel(engine, setup.adapter, task);
  const card = adapter && (await (await engine.models()).library.checkAdapter(model, adapter));
  // An adapter is asked as it was trained, unless the user wrote another prompt.
  const ownPrompt =
    setup.prompts.decide !== DEFAULT_MODERATOR_PROMPTS.decide || card?.settings.task === "naive";
  const decide = ownPrompt ? setup.prompts.decide : (card?.prompt ?? setup.prompts.decide);
  return { ...setup, kind: "model", model, adapter, card, prompts: { ...setup.prompts, decide } };
}
