import { contentId } from "../../debate/contentId";
import { UserError } from "../../debate/UserError";
import type { Card } from "../../moderation/card";
import { moderatorsOf } from "../../moderation/method";
import { cardOf } from "../../moderation/moderator";
import { isBuiltIn } from "../../moderation/namedMethods";
import { listMethods, listModerators } from "../../study/methods";
import type { Study } from "../../study/Study";
import type { LoraSettings } from "../../training/loraSettings";

/** `trained` and `untrained` mean the paper's language model wherever they appear. */
export function checkNotThePapers(name: string | undefined): void {
  if (name === "trained" || name === "untrained")
    throw new UserError(`"${name}" is the name of the paper's moderator. Give the policy another.`);
}

/** Fails before a training, rather than after it. `mayKeep` tells whether the name's holder is that very training. */
function checkNameFree(study: Study, name: string | undefined, mayKeep: (card: Card) => boolean): void {
  if (study.readOnly) throw new UserError(`${study.name} is read-only, so no moderator can be added to it.`);
  if (name === undefined) return;
  if (isBuiltIn(name)) throw new UserError(`"${name}" is a built-in method. Choose another name.`);
  const holder = listMethods(study).find((method) => method.name === name);
  if (!holder) return;
  const spec = listModerators(study).find(({ id }) => id === moderatorsOf(holder)[0])?.spec;
  const card = spec && cardOf(spec);
  if (!card || !mayKeep(card))
    throw new UserError(`The study already has a method named "${name}". Choose another name.`);
}

export function checkPolicyName(study: Study, name: string | undefined): void {
  checkNotThePapers(name);
  checkNameFree(study, name, () => false);
}

/** The same command must go on after a pause in its replay, by when its adapter holds the name. */
export function checkAdapterName(
  study: Study,
  name: string | undefined,
  { checkpoint, settings }: { checkpoint: string; settings: LoraSettings },
): void {
  if (name === "untrained")
    throw new UserError('"untrained" is the name of its base. Give the adapter another.');
  checkNameFree(
    study,
    name,
    (card) => card.tuning?.checkpoint === checkpoint && contentId(card.settings) === contentId(settings),
  );
}
