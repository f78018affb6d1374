import { hasRules } from "../../moderation/method";
import { moderatorId } from "../../moderation/moderator";
import { moderated } from "../../moderation/namedMethods";
import type { Policy } from "../../moderation/policy/policy";
import { listMethods, putMethod, putModerator } from "../../study/methods";
import type { Study } from "../../study/Study";
import { checkNotThePapers } from "./checkNames";

/** Unnamed, it is `policy`, `policy 2` and so on, unless the study has it already. */
export function addPolicy(study: Study, policy: Policy, name: string | undefined) {
  checkNotThePapers(name);
  return study.writeWhenFree(() => {
    const moderator = moderatorId(policy);
    const stored = listMethods(study);
    const rules = moderated(moderator);
    const twin = stored.find((method) => hasRules(method, rules));
    let free = "policy";
    for (let n = 2; stored.some((method) => method.name === free); n++) free = `policy ${n}`;
    const method = { name: name ?? twin?.name ?? free, ...rules };
    putModerator(study, method.name, policy);
    putMethod(study, method);
    return { method, moderator, isNew: !stored.some((known) => known.name === method.name) };
  });
}
