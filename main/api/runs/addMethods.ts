import { UserError } from "../../debate/UserError";
import { hasRules, Method, type Rules } from "../../moderation/method";
import type { ModelModerator } from "../../moderation/moderator";
import {
  ABLATIONS,
  answeredDirectly,
  BASELINES,
  isBuiltIn,
  judged,
  moderated,
} from "../../moderation/namedMethods";
import { FIRST_DEBATER } from "../../moderation/prefix";
import { isNameTaken, listMethods, putMethod, putModerator, underFreeName } from "../../study/methods";
import type { Study } from "../../study/Study";

export interface MethodOrder {
  /** The usual names, such as `judge`, or those of methods that the study has. By default, the moderator's own method. */
  names?: readonly string[];
  moderator?: ModelModerator;
  /** Tells the new methods from others of their kind. */
  name?: string;
  /** The single-agent baselines use the moderator's model, not the first debater's: an import has no such model. */
  baselinesOnModerator?: boolean;
  /** By default a `name` that is taken is refused. */
  renameIfTaken?: boolean;
}

function ownMethod(moderator: ModelModerator | undefined): string {
  if (moderator?.card?.settings.task === "naive") return "naive-grpo";
  return moderator?.adapter || moderator?.tuned ? "trained" : "untrained";
}

/** With the name "mine": `trained-stop+vote` becomes `mine-stop+vote`, and `judge` becomes `judge (mine)`. */
const namedAfter = (given: string, name: string, own: string) =>
  name.startsWith(own) ? given + name.slice(own.length) : `${name} (${given})`;

/** Turns names into stored methods. The built-in ones need no model, and are passed over. */
export function addMethods(study: Study, order: MethodOrder): Method[] {
  const { moderator } = order;
  const own = ownMethod(moderator);
  const names = (order.names ?? [own]).filter((name) => !isBuiltIn(name));

  function methodFor(name: string): Method {
    const stored = listMethods(study);
    const known = stored.find((method) => method.name === name);
    if (known && !moderator) return known;
    const rules = rulesOf(study, name, order);
    if (order.name) {
      const method = { ...rules, name: names.length === 1 ? order.name : namedAfter(order.name, name, own) };
      return order.renameIfTaken ? underFreeName(study, method) : method;
    }
    const model = (moderator?.adapter ?? moderator?.model)?.name.slice(0, 40);
    const plain = { ...rules, name };
    const byModel = { ...rules, name: `${name} (${model})` };
    return (
      stored.find((method) => hasRules(method, rules)) ??
      (model && isNameTaken(study, plain) && !isNameTaken(study, byModel)
        ? byModel
        : underFreeName(study, plain))
    );
  }

  return study.write(() =>
    names.map((name) => {
      const method = methodFor(name);
      // Stored, it would be read back as damage, and the study's methods with it.
      if (!Method.safeParse(method).success)
        throw new UserError(`"${method.name}" is too long for a method's name. Choose a shorter --name.`);
      putMethod(study, method);
      return method;
    }),
  );
}

function rulesOf(study: Study, name: string, { moderator, baselinesOnModerator }: MethodOrder): Rules {
  const register = (trained: boolean) => {
    if (!moderator) throw new UserError(`The method "${name}" needs a model: give one with --moderator.`);
    const { adapter, card, tuned, ...base } = moderator;
    if (trained && !adapter && !tuned)
      throw new UserError(
        `The method "${name}" needs an adapter (--adapter), or a fully tuned model (--tuned).`,
      );
    if (trained && card && (name === "naive-grpo") !== (ownMethod(moderator) === "naive-grpo"))
      throw new UserError(`${adapter?.name} was trained as "${ownMethod(moderator)}", not as "${name}".`);
    if (!trained && tuned)
      throw new UserError(`The method "${name}" needs an untrained model, and ${base.model.name} is tuned.`);
    const label = [base.model.name, trained && adapter?.name].filter(Boolean).join(" + ");
    return putModerator(study, label, trained ? moderator : base);
  };

  if (name === "untrained" || name === "trained") return moderated(register(name === "trained"));
  if (name === "judge") return judged(register(false));
  if (name === "naive-grpo") return answeredDirectly(register(true));
  const baseline = Object.entries(BASELINES).find(([baselineName]) => baselineName === name)?.[1];
  if (baseline) return baseline(baselinesOnModerator ? register(false) : FIRST_DEBATER);

  for (const [suffix, recipe] of Object.entries(ABLATIONS)) {
    if (!name.endsWith(suffix)) continue;
    const base = name.slice(0, -suffix.length);
    const stored = moderator ? undefined : listMethods(study).find((method) => method.name === base);
    const { stop } = stored ?? rulesOf(study, base, { moderator });
    if (stop.rule === "moderator")
      return recipe(stop.moderator, suffix.endsWith("judge") ? register(false) : stop.moderator);
  }
  const offered = [
    "untrained",
    "trained",
    "judge",
    "naive-grpo",
    ...Object.keys(BASELINES),
    ...Object.keys(ABLATIONS).map((s) => `trained${s}`),
  ];
  throw new UserError(
    `There is no method named "${name}". Those that use a model are ${offered.join(", ")}.`,
  );
}
