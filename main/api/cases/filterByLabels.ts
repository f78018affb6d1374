import type { CaseFilter } from "../../analysis/caseFilter";
import type { StoredDebate } from "../../analysis/gradedDebate";
import { UNLABELLED } from "../../labels/DebateLabels";
import { passesAgreement, passesLabel } from "../../labels/labelFilter";
import { findQueue } from "../../study/queues";
import type { OpenStudy } from "../OpenStudy";

/** Applies the parts of a filter that rest on labels. A queue also gives the debates its own order. */
export async function filterByLabels(
  open: OpenStudy,
  debates: readonly StoredDebate[],
  { label, agreement, queue }: CaseFilter,
): Promise<readonly StoredDebate[]> {
  let kept = debates;
  if (queue !== undefined) {
    const byId = new Map(debates.map((debate) => [debate.id, debate]));
    kept = findQueue(open.study, queue).debates.flatMap((id) => byId.get(id) ?? []);
  }
  if (!label && !agreement) return kept;
  const verdictOf = label?.method
    ? open.verdicts.of(open.method(await open.grades.all(), label.method))
    : null;
  const index = open.labels.all();
  return kept.filter((debate) => {
    const labels = index.get(debate.seq) ?? UNLABELLED;
    return (
      (!label || passesLabel(labels, label, verdictOf?.(debate)?.round)) &&
      (!agreement || passesAgreement(labels, agreement))
    );
  });
}
