import { contentId } from "../debate/contentId";
import type { Provenance } from "../debate/provenance";
import type { DebateRecord, Run } from "../debate/record";
import { moderatorsOf } from "../moderation/method";
import { cardOf } from "../moderation/moderator";
import { FIRST_DEBATER } from "../moderation/prefix";
import { readCorrections } from "./corrections";
import { fingerprintOf } from "./fingerprint";
import { listMethods, listModerators } from "./methods";
import type { Study } from "./Study";

export const sealOf = (runId: string, questionId: string, fingerprint: string) =>
  contentId(runId, questionId, fingerprint);

/**
 * Describes the debates of one export in turn. Each names the moderators that heard it, so that any few lines
 * import alone. A trained moderator's card is large, so only the first debate carries every moderator.
 */
export function provenanceWriter(study: Study) {
  const [allModerators, allMethods] = [listModerators(study), listMethods(study)];
  const listed = new Set(study.column<string>("select id from question where listed"));
  let first = true;
  return (seq: number, record: DebateRecord, run: Run): Provenance => {
    const { id, horizon, debaters, decisions, question } = record;
    const moderators = allModerators.filter(
      ({ id, spec }) => first || (!cardOf(spec) && decisions.some(({ moderator }) => moderator === id)),
    );
    first = false;
    const known = [FIRST_DEBATER, ...moderators.map(({ id }) => id)];
    const { gold, kind, benchmark } = question;
    return {
      ...{ id, seal: sealOf(run.id, question.id, fingerprintOf(record.turns)), run, horizon, debaters },
      question: { gold, kind, benchmark, listed: listed.has(question.id) },
      decisions,
      // Its own: a branch also reads its parent's.
      corrections: readCorrections(study, question.id, seq),
      moderators,
      methods: allMethods.filter((method) => moderatorsOf(method).every((id) => known.includes(id))),
    };
  };
}
