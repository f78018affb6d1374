import { Branch, type BranchLink, isShared } from "../debate/branch";
import type { Call } from "../debate/call";
import { contentId } from "../debate/contentId";
import type { Question } from "../debate/question";
import type { DebateHead, DebateRecord } from "../debate/record";
import type { Transcript } from "../debate/transcript";
import { gradeRecord } from "../moderation/gradeRecord";
import { addTurns, readCall } from "./calls";
import { addDebate, findSeq, readDebate, seqOf } from "./debates";
import { fingerprintOf } from "./fingerprint";
import { parseStored } from "./parseStored";
import { putQuestion } from "./questions";
import { touchDebate } from "./revisions";
import type { Study } from "./Study";

export const branchId = (runId: string, { key }: Branch) => contentId(runId, key);

/** The branches that leave a debate, oldest first. */
export function listBranches(study: Study, parent: number) {
  return study
    .all<{ id: string; status: DebateHead["status"]; branch: string }>(
      "select id, status, branch from debate where parent = ? order by seq",
      parent,
    )
    .map(({ branch, ...head }) => ({ ...head, ...parseStored("a branch", Branch, branch) }));
}

/** The debates, then those of `branches` that descend from them, parents first. */
export function withBranches<Debate extends { seq: number }>(
  study: Study,
  debates: readonly Debate[],
  branches: readonly Debate[],
): Debate[] {
  const graded = new Map(branches.map((branch) => [branch.seq, branch]));
  const family = new Set(debates);
  // A set visits what is added to it on the way.
  for (const parent of graded.size ? family : []) {
    for (const seq of study.column<number>(
      "select seq from debate where parent = ? order by seq",
      parent.seq,
    )) {
      const branch = graded.get(seq);
      if (branch) family.add(branch);
    }
  }
  return [...family];
}

/** How often a reply has been drawn again, in any branch of the run's debate on this question. */
export function lastDraw(
  study: Study,
  { runId, question }: DebateRecord,
  at: Pick<Branch, "round" | "debater">,
): number {
  const [draw = 0] = study.column<number>(
    `select coalesce(max(branch ->> '$.redraw.draw'), 0) from debate
     where question = ? and run = ? and branch_round = ? and branch ->> 'debater' = ?`,
    ...[question.id, runId, at.round, at.debater],
  );
  return draw;
}

/** Stores an open branch with all that it shares with its parent. `edit` is the reply that a person wrote. */
export function addBranch(
  study: Study,
  parent: DebateRecord,
  branch: Branch,
  horizon: number,
  edit: Call | null,
): number {
  return study.write(() => {
    const known = findSeq(study, branchId(parent.runId, branch));
    if (known !== undefined) return known;
    const from = seqOf(study, parent.id);
    const head = { runId: parent.runId, horizon, status: "open", debaters: branch.seats.length } as const;
    const seq = insertBranch(study, head, { ...parent.question, benchmark: parent.benchmark }, branch, from);
    const shared = parent.turns
      .filter((turn) => isShared(branch, turn))
      .map((turn) => ({ ...turn, call: readCall(study, from, turn) ?? turn.call }));
    addTurns(
      study,
      seq,
      edit ? [...shared, { round: branch.round, debater: branch.debater, call: edit }] : shared,
    );
    for (const { moderator, role, step } of parent.decisions.filter((at) => isShared(branch, at))) {
      study.run(
        `insert into decision (debate, moderator, role, step, held, call)
         select ?, moderator, role, step, held, call from decision
         where debate = ? and moderator = ? and role = ? and step = ?`,
        ...[seq, from, moderator, role, step],
      );
    }
    return seq;
  });
}

function insertBranch(
  study: Study,
  head: Pick<DebateHead, "runId" | "horizon" | "status"> & { debaters?: number },
  question: Question,
  branch: Branch,
  parent: number | null,
): number {
  const seq = addDebate(study, { ...head, id: branchId(head.runId, branch), origin: "branch" }, question);
  study.run(
    "update debate set parent = ?, branch_round = ?, branch = ? where seq = ?",
    ...[parent, branch.round, JSON.stringify(branch), seq],
  );
  return seq;
}

/** How a file may name a debate as a parent: as it stands, then as it stood with fewer rounds. */
function namesOf(record: DebateRecord): string[] {
  if (record.branch) return [record.branch.key];
  return gradeRecord(record)
    .rounds.map((_, last) => fingerprintOf(record.turns.filter(({ round }) => round <= last)))
    .reverse();
}

export function branchLink(study: Study, { branch }: DebateRecord): BranchLink | undefined {
  if (!branch?.parent) return branch;
  const [parent = null] = namesOf(readDebate(study, seqOf(study, branch.parent)));
  return { ...branch, parent };
}

/** It joins its parent, in whichever of `runIds` that is. Without one it waits in the first, and is a branch still. */
export function importBranch(
  study: Study,
  runIds: readonly [string, ...string[]],
  { question, turns }: Transcript,
  { parent: parentName, ...branch }: BranchLink,
  debaters: number | null = null,
): "added" | "known" {
  const [parent] = study
    .all<{ seq: number; runId: string }>(
      "select seq, run as runId from debate where question = ? order by seq",
      question.id,
    )
    .filter(({ runId }) => runIds.includes(runId))
    .map((debate) => ({ ...debate, age: namesOf(readDebate(study, debate.seq)).indexOf(parentName ?? "") }))
    .filter(({ age }) => age >= 0)
    .sort((a, b) => a.age - b.age);
  const [known] = runIds.flatMap((runId) => findSeq(study, branchId(runId, branch)) ?? []);
  if (known !== undefined) {
    if (parent && !descendsFrom(study, parent.seq, known)) {
      study.run("update debate set parent = ? where seq = ? and parent is null", parent.seq, known);
      touchDebate(study, known);
    }
    return "known";
  }
  putQuestion(study, question);
  const head = {
    runId: parent?.runId ?? runIds[0],
    horizon: turns.at(-1)?.round ?? 0,
    status: "complete",
    debaters: debaters ?? undefined,
  } as const;
  addTurns(study, insertBranch(study, head, question, branch, parent?.seq ?? null), turns);
  return "added";
}

function descendsFrom(study: Study, seq: number, ancestor: number): boolean {
  const [parent] = study.column<number>(
    "select parent from debate where seq = ? and parent is not null",
    seq,
  );
  return seq === ancestor || (parent !== undefined && descendsFrom(study, parent, ancestor));
}
