import { formatCount } from "../../analysis/figureText";
import type { GradedDebate } from "../../analysis/gradedDebate";
import { sawInTraining } from "../../analysis/verdict";
import { seededOrder } from "../../debate/seed";
import { type Method, moderatorsOf } from "../../moderation/method";
import { nextCall } from "../../moderation/runDebate";
import { dropFailedDecisions } from "../../study/calls";
import { lock } from "../../study/locks";
import { listMethods, listModerators } from "../../study/methods";
import { listRuns } from "../../study/runs";
import type { Study } from "../../study/Study";
import type { Scope } from "../contract";
import type { Engine } from "../Engine";
import type { JobControl } from "../Jobs";
import type { HardwareInput } from "../setup";
import { sentences, troubles } from "../wording";
import { runDebates } from "./runDebates";

export const textlessQuestions = (study: Study) =>
  new Set(study.column<string>("select id from question where data ->> 'text' is null"));

const protocolsByRun = (study: Study) =>
  new Map(listRuns(study).map(({ id, spec }) => [id, spec.kind === "recorded" ? spec.protocol : null]));

/** A verdict on a moderator's own training question enters no figure, so no call is spent on it. */
const unseen = (methods: readonly Method[], debate: GradedDebate) =>
  methods.filter((method) => !sawInTraining(method, debate));

/** How many debates in scope a model can read, and on how many of them each added method still lacks a call. */
export async function replayable({ open, study }: Engine, scope: Scope) {
  const textless = textlessQuestions(study);
  const protocols = protocolsByRun(study);
  const moderators = listModerators(study);
  const debates = (await open.select(scope)).filter(({ origin }) => origin !== "illustration");
  const readable = debates.filter(({ questionId }) => !textless.has(questionId));
  const ended = readable.filter(({ status }) => status !== "open");
  return {
    debates: debates.length,
    readable: readable.length,
    imported: debates.some(({ origin }) => origin === "imported"),
    methods: listMethods(study).map((method) => ({
      name: method.name,
      verdicts: debates.filter(open.verdicts.of(method)).length,
      lacking: ended.filter((debate) =>
        nextCall(debate, true, {
          methods: unseen([method], debate),
          moderators,
          protocol: protocols.get(debate.runId) ?? null,
        }),
      ).length,
    })),
  };
}

/** The ids of every run's debates on a draw of readable questions. A larger sample contains a smaller one. */
export async function sampleDebates(
  { open, study }: Engine,
  scope: Scope,
  size: number,
): Promise<Set<string>> {
  const textless = textlessQuestions(study);
  const debates = (await open.select(scope)).filter(
    ({ origin, questionId }) => origin !== "illustration" && !textless.has(questionId),
  );
  const questions = [...new Set(debates.map(({ questionId }) => questionId))];
  const drawn = new Set(seededOrder(questions, "replay", String).slice(0, size));
  return new Set(debates.filter(({ questionId }) => drawn.has(questionId)).map(({ id }) => id));
}

/** Makes the model calls that these methods lack, on the debates in scope. */
export async function replay(
  engine: Engine,
  methods: readonly Method[],
  { scope, hardware, only }: { scope: Scope; hardware: HardwareInput; only?: ReadonlySet<string> },
  control: JobControl,
): Promise<string> {
  const { open, study } = engine;
  const textless = textlessQuestions(study);
  const select = async () =>
    (await open.select(scope)).filter(
      ({ id, origin }) => origin !== "illustration" && (only?.has(id) ?? true),
    );
  const inScope = await select();
  const seqs = new Set(inScope.map(({ seq }) => seq));
  const unread = inScope.filter(({ questionId }) => textless.has(questionId)).length;
  const used = [...new Set(methods.flatMap(moderatorsOf))];

  const unlocks: (() => void)[] = [];
  try {
    for (const id of used) {
      unlocks.push(lock(study, `moderator ${id}`, "replaying this moderator"));
      await study.writeWhenFree(() => dropFailedDecisions(study, id, seqs), control.signal);
    }
    const moderators = listModerators(study);
    const protocols = protocolsByRun(study);
    const assignments = (await select())
      .filter(({ questionId }) => !textless.has(questionId))
      .map((debate) => ({
        debate,
        plan: {
          protocol: protocols.get(debate.runId) ?? null,
          untilRound: -1,
          methods: unseen(methods, debate),
          moderators,
        },
      }));
    const worked = await runDebates(engine, assignments, hardware, control);
    const names = methods.map(({ name }) => name).join(", ");
    return sentences(
      worked ? `Replayed ${names} on ${formatCount(worked, "debate")}.` : "No model call was missing.",
      unread > 0 &&
        used.length > 0 &&
        `Passed over ${formatCount(unread, "debate")} without question text: import them again with their question file.`,
      troubles(control.job),
    );
  } finally {
    for (const unlock of unlocks) unlock();
  }
}
