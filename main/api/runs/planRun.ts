import { runDifferences } from "../../analysis/runDifferences";
import type { ModelIdentity } from "../../debate/call";
import { contentId } from "../../debate/contentId";
import type { Task } from "../../debate/progress";
import { optionsOf, type Protocol, protocolId } from "../../debate/protocol";
import type { Question } from "../../debate/question";
import type { LiveModeration } from "../../debate/record";
import { planDebate } from "../../study/debates";
import { lock } from "../../study/locks";
import { listRuns, putRun } from "../../study/runs";
import type { Study } from "../../study/Study";
import type { Engine } from "../Engine";
import { type RunSetup, seatCount } from "../setup";
import { addMethods } from "./addMethods";
import { identifyBase, identifyModerator } from "./identify";

const LONGEST_SUFFIX = 45;

export const lockRun = (study: Study, runId: string) => lock(study, `run ${runId}`, "recording this run");

/** Stores a run for each seed, with an open debate for each question, and returns the debates. */
export async function planRuns(
  engine: Engine,
  setup: RunSetup,
  { questions, repeats }: { questions: readonly Question[]; repeats: number },
  task: Task,
): Promise<number[]> {
  const { study } = engine;
  const models: ModelIdentity[] = [];
  for (const ref of setup.models) models.push(await identifyBase(engine, ref, task));
  while (models.length < seatCount(setup)) models.push(...models.slice(0, 1));
  const debaters = models.map((model, seat) => ({
    model,
    persona: (setup.personas[seat] ?? setup.personas[0]) || undefined,
  }));
  const moderator = setup.moderator && (await identifyModerator(engine, setup.moderator, task));
  const { prompts, memory, temperature, topP, topK, minP, maxTokens, stopEarly } = setup;
  const sampler = { temperature, topP, topK, minP, maxTokens };
  const options = {
    topology: setup.topology === "all" ? undefined : setup.topology,
    shuffle: setup.shuffle || undefined,
    anonymise: setup.anonymise || undefined,
  };

  return study.writeWhenFree(() => {
    const [method] = moderator ? addMethods(study, { moderator }) : [];
    const live = method ? { method, stopEarly } : null;
    return Array.from({ length: repeats }, (_, repeat) => {
      const protocol = { debaters, prompts, memory, sampler, seed: setup.seed + repeat, ...options };
      return planRun(study, { protocol, live, horizon: setup.maxRound, createdAt: engine.now() }, questions);
    }).flat();
  }, task.signal);
}

export function planRun(
  study: Study,
  plan: { protocol: Protocol; live: LiveModeration | null; horizon: number; createdAt: string },
  questions: readonly Question[],
): number[] {
  const { protocol, live, horizon, createdAt } = plan;
  const runId = protocolId(protocol);
  const unlock = lockRun(study, runId);
  try {
    const before = listRuns(study).find(({ id }) => id === runId)?.spec;
    // A debate that was stopped goes on, unless the same moderator would only stop it again.
    const goOn =
      !live?.stopEarly || before?.kind !== "recorded" || contentId(before.live) !== contentId(live);
    putRun(study, {
      id: runId,
      name: distinctName(study, protocol),
      createdAt,
      spec: { kind: "recorded", protocol, live },
    });
    const debaters = protocol.debaters.length;
    return questions.map((question) => planDebate(study, { runId, debaters, horizon, goOn }, question));
  } finally {
    unlock();
  }
}

/** Where the usual name is taken, it adds the settings that differ, if they are few. */
function distinctName(study: Study, protocol: Protocol): string {
  const name = runName(protocol);
  const namesake = listRuns(study).find((run) => run.name === name)?.spec;
  if (namesake?.kind !== "recorded") return name;
  const settings = runDifferences({ protocol, lastRound: 0 }, { protocol: namesake.protocol, lastRound: 0 })
    .map(({ setting, a }) => `, ${setting.toLowerCase()} ${a}`)
    .join("");
  return settings.length <= LONGEST_SUFFIX ? name + settings : name;
}

export function runName(protocol: Protocol): string {
  const names = protocol.debaters.map(({ model }) => model.name);
  const models = new Set(names).size === 1 ? `${names.length} × ${names[0]}` : names.join(" + ");
  return [models, ...optionsOf(protocol), `seed ${protocol.seed}`].join(", ");
}
