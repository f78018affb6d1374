import { setMaxListeners } from "node:events";
import type { StoredDebate } from "../../analysis/gradedDebate";
import { RefusedPrompt } from "../../inference/endpoint/RefusedPrompt";
import { nextCall, type Plan, runDebate, type Stage } from "../../moderation/runDebate";
import { addDecision, addTurns } from "../../study/calls";
import { readDebate, setStatus } from "../../study/debates";
import type { Engine } from "../Engine";
import type { JobControl } from "../Jobs";
import type { HardwareInput } from "../setup";
import { contextNeeds } from "./contextNeeds";
import { openSpeakers } from "./openSpeakers";
import { type Refused, refusalMessage, SomeRefused } from "./refusalMessage";

export interface Assignment {
  debate: StoredDebate;
  plan: Plan;
}

const width = ({ plan }: Assignment) => (plan.untilRound >= 0 && plan.protocol?.debaters.length) || 1;
const plannedTurns = (task: Assignment) =>
  width(task) * (Math.min(task.debate.horizon, task.plan.untilRound) + 1);

/**
 * Records and moderates many debates at once: the one path for an asked question, a run and a replay.
 * Returns how many debates had work left. With none, no model is loaded.
 * A debate whose prompt is refused is left unfinished, and fails the job once the others are done.
 */
export async function runDebates(
  engine: Engine,
  assignments: readonly Assignment[],
  hardware: HardwareInput,
  control: JobControl,
): Promise<number> {
  const { study, claims, grades } = engine.open;
  const records = ({ debate, plan }: Assignment) => debate.status === "open" && plan.untilRound >= 0;
  const queue = assignments.filter(
    (task) => records(task) || nextCall(task.debate, task.debate.status !== "open", task.plan),
  );
  if (queue.length === 0) return 0;

  const failure = new AbortController();
  const signal = AbortSignal.any([control.signal, failure.signal]);
  setMaxListeners(0, signal);
  const needs = queue.map((task) => ({
    width: width(task),
    speakers: contextNeeds(readDebate(study, task.debate.seq), task.plan),
  }));
  const { generate, slots, release } = await openSpeakers(engine, needs, hardware, { ...control, signal });

  const inTurns = queue.some(records);
  const size = (task: Assignment) => (inTurns ? plannedTurns(task) : 1);
  const total = assignments.reduce((sum, task) => sum + size(task), 0);
  const left = new Map(
    queue.map((task) => [task, size(task) - (inTurns ? Math.min(task.debate.turns, size(task)) : 0)]),
  );
  let done = total - [...left.values()].reduce((sum, count) => sum + count, 0);
  const advance = (task: Assignment, by: number) => {
    const step = Math.min(by, left.get(task) ?? 0);
    left.set(task, (left.get(task) ?? 0) - step);
    done += step;
    control.onProgress?.({
      done,
      total,
      ...(inTurns ? { unit: "turns", stage: "Debating" } : { unit: "debates", stage: "Replaying" }),
    });
  };

  const stageFor = (task: Assignment): Stage => {
    const { id, seq } = task.debate;
    return {
      read: () => readDebate(study, seq),
      async speak(at, speaker, request) {
        const draft = engine.drafts.begin({ debate: id, ...at });
        const { call, key } = await generate(speaker, request, draft).finally(draft.end);
        await study.writeWhenFree(() => addTurns(study, seq, [{ ...at, call }], key), signal);
        advance(task, 1);
      },
      async consult(at, speaker, request) {
        const { call, key } = await generate(speaker, request);
        const held = request.form !== undefined && !call.unheld;
        await study.writeWhenFree(() => addDecision(study, seq, { ...at, held, call }, key), signal);
      },
      end: (status) => study.writeWhenFree(() => setStatus(study, seq, status), signal),
    };
  };

  const refused: Refused[] = [];
  const pending = queue.values();
  const work = async () => {
    for (const task of pending) {
      const { seq } = task.debate;
      while (claims.has(seq)) await claims.get(seq);
      signal.throwIfAborted();
      advance(task, 0);
      const running = runDebate(stageFor(task), task.plan).finally(() => claims.delete(seq));
      claims.set(seq, Promise.allSettled([running]));
      await running.catch((error: unknown) => {
        if (!(error instanceof RefusedPrompt)) throw error;
        const { id, question } = readDebate(study, seq);
        refused.push({ debate: { id, question }, cause: error.message });
      });
      advance(task, size(task));
    }
  };

  // As many debates as fill the slots, and no more: a debater that keeps its slot keeps what it has read.
  const widest = queue.reduce((most, task) => Math.max(most, width(task)), 1);
  const workers = Array.from({ length: Math.ceil(slots / widest) }, () =>
    work().catch((error) => failure.abort(error)),
  );
  await Promise.all(workers);
  await release();
  signal.throwIfAborted();
  await grades.all();
  if (refused.length > 0) throw new SomeRefused(refusalMessage(refused, queue.length));
  return queue.length;
}
