import { contentId } from "../../debate/contentId";
import { UserError } from "../../debate/UserError";
import { decisionsOf, type ExternalDecision } from "../../moderation/externalDecision";
import { moderated } from "../../moderation/namedMethods";
import { addDecision, readCall } from "../../study/calls";
import { seqOf } from "../../study/debates";
import { putMethod, putModerator } from "../../study/methods";
import type { Study } from "../../study/Study";

/** Adds a moderator that ran elsewhere as a method, with all of its decisions or none. Returns how many were new. */
export function importDecisions(
  study: Study,
  name: string,
  decisions: readonly ExternalDecision[],
): Promise<number> {
  return study.writeWhenFree(() => {
    const moderator = putModerator(study, name, { kind: "external", name });
    putMethod(study, { name, ...moderated(moderator) });
    let added = 0;
    for (const external of decisions) {
      const seq = seqOf(study, external.debate);
      const where = `round ${external.round} of debate ${external.debate}`;
      if (!study.get("select 1 from turn where debate = ? and round = ?", seq, external.round)) {
        throw new UserError(`A decision is about ${where}, which was not recorded.`);
      }
      for (const decision of decisionsOf(moderator, external)) {
        const known = readCall(study, seq, decision);
        if (known && contentId(known) !== contentId(decision.call)) {
          throw new UserError(
            `"${name}" already has another decision for ${where}. Import these under a new name (--name).`,
          );
        }
        if (known) continue;
        addDecision(study, seq, decision);
        if (decision.role === "decide") added++;
      }
    }
    return added;
  });
}
