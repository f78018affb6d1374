import { z } from "zod";
import { formatCount } from "../../analysis/figureText";
import { UserError } from "../../debate/UserError";
import { readDebate, seqOf } from "../../study/debates";
import { planRemoval, type Root, removeDebates } from "../../study/removal";
import { findRun } from "../../study/runs";
import type { Study } from "../../study/Study";
import { procedure } from "../procedure";
import { sentences } from "../wording";

const Removal = z.union([z.object({ run: z.string() }), z.object({ branch: z.string() })]);

function find(study: Study, removal: z.infer<typeof Removal>): { root: Root; name: string } {
  if ("run" in removal) {
    const { id, name } = findRun(study, removal.run);
    return { root: { run: id }, name: `"${name}"` };
  }
  const seq = seqOf(study, removal.branch);
  // A run that lacked single debates would no longer be the sample that was drawn.
  if (!readDebate(study, seq).branch)
    throw new UserError("That debate is no branch. A debate is removed only with its whole run.");
  return { root: { seq }, name: "the branch" };
}

function describe({
  debates,
  branches,
  turns,
  corrections,
  labels,
}: ReturnType<typeof planRemoval>["counts"]) {
  const parts = [
    debates > 0 && formatCount(debates, "debate"),
    branches > 0 && formatCount(branches, "branch", "branches"),
    formatCount(turns, "turn"),
    corrections > 0 && formatCount(corrections, "correction"),
  ].filter((part) => part !== false);
  return {
    contents: new Intl.ListFormat("en-GB").format(parts),
    labels:
      labels > 0 &&
      `The study keeps ${formatCount(labels, "label record")} aside, for when those debates are imported again.`,
  };
}

export const removal = {
  /** What removing a run or a branch would take, in sentences. */
  "removal.preview": procedure(Removal, ({ study }, input) => {
    const { root, name } = find(study, input);
    const { contents, labels } = describe(planRemoval(study, root).counts);
    return sentences(`This deletes ${name} for good: ${contents}.`, labels);
  }),

  "removal.carryOut": procedure(Removal, async ({ open, study, jobs }, input) => {
    await open.idle();
    const busy = jobs.list().find(({ state, kind }) => state === "running" && kind !== "download");
    if (busy)
      throw new UserError(`"${busy.title}" is at work on the study. Let it finish, or pause it, first.`);
    const { root, name } = find(study, input);
    const { ids, counts } = planRemoval(study, root);
    try {
      study.purge(() => removeDebates(study, root));
    } finally {
      open.forget();
    }
    const gone = new Set<string | null>("run" in root ? [root.run, ...ids] : ids);
    const orphans = jobs.list().filter(({ subject, runs }) => [subject, ...runs].some((id) => gone.has(id)));
    await Promise.all(orphans.map(({ id }) => jobs.dismiss(id)));
    const { contents, labels } = describe(counts);
    return sentences(`Removed ${name}: ${contents}.`, labels);
  }),
};
