import { contentId } from "../../debate/contentId";
import { UserError } from "../../debate/UserError";
import { moderatorId } from "../../moderation/moderator";
import { isBuiltIn, moderated } from "../../moderation/namedMethods";
import type { Policy } from "../../moderation/policy/policy";
import { listMethods, putMethod, putModerator } from "../../study/methods";
import type { Study } from "../../study/Study";

/** `trained` and `untrained` mean the paper's language model wherever they appear. */
function checkNotThePapers(name: string | undefined): void {
  if (name === "trained" || name === "untrained")
    throw new UserError(`"${name}" is the name of the paper's moderator. Give the policy another.`);
}

/** For a policy that is yet to be trained, so that the work is not lost to its name. */
export function checkNameFree(study: Study, name: string | undefined): void {
  checkNotThePapers(name);
  if (study.readOnly) throw new UserError(`${study.name} is read-only, so no moderator can be added to it.`);
  if (name && (isBuiltIn(name) || listMethods(study).some((method) => method.name === name)))
    throw new UserError(`The study already has a method named "${name}". Choose another name.`);
}

/** Unnamed, it is `policy`, `policy 2` and so on, unless the study has it already. */
export function addPolicy(study: Study, policy: Policy, name: string | undefined) {
  checkNotThePapers(name);
  return study.write(() => {
    const moderator = moderatorId(policy);
    const stored = listMethods(study);
    const rules = moderated(moderator);
    const twin = stored.find(({ stop, answer }) => contentId({ stop, answer }) === contentId(rules));
    let free = "policy";
    for (let n = 2; stored.some((method) => method.name === free); n++) free = `policy ${n}`;
    const method = { name: name ?? twin?.name ?? free, ...rules };
    putModerator(study, method.name, policy);
    putMethod(study, method);
    return { method, moderator };
  });
}
