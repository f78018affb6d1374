import type { GenerateRequest } from "../debate/backend";
import { branchRequest } from "../debate/branch";
import type { ModelIdentity } from "../debate/call";
import { debaterRequest } from "../debate/debatePrompt";
import { DEFAULT_DEBATER_PROMPTS, DEFAULT_SAMPLER, type Protocol } from "../debate/protocol";
import type { DebateHead, DebateRecord } from "../debate/record";
import { correctedQuestion, gradeRecord } from "./gradeRecord";
import { hearTrained } from "./hearTrained";
import { type Method, moderatorsOf } from "./method";
import type { Moderator } from "./moderator";
import { moderatorRequest } from "./moderatorRequest";
import { moderated } from "./namedMethods";
import { type Consultation, FIRST_DEBATER } from "./prefix";
import { type BlindDebate, replayMethod } from "./replayMethod";
import { soloRequest } from "./soloRequest";

export interface Speaker {
  model: ModelIdentity;
  adapter?: ModelIdentity;
}

/** Where a debate takes place. Each change resolves once it is stored. */
export interface Stage {
  read(): DebateRecord;
  speak(at: { round: number; debater: number }, speaker: Speaker, request: GenerateRequest): Promise<void>;
  consult(call: Consultation, speaker: Speaker, request: GenerateRequest): Promise<void>;
  end(status: DebateHead["status"]): Promise<void>;
}

export interface Plan {
  /** Null for an imported debate. */
  protocol: Protocol | null;
  /** Rounds are recorded up to this one, within the debate's horizon. A replay records none. */
  untilRound: number;
  /** The methods whose model calls are made along the way. */
  methods: readonly Method[];
  moderators: readonly Moderator[];
  /** The debate ends when this method stops. */
  endedBy?: Method;
}

/** Makes whatever turns and moderator calls are missing, so running it again resumes it. */
export async function runDebate(stage: Stage, plan: Plan): Promise<void> {
  const used = plan.methods.flatMap(moderatorsOf);
  const listeners = plan.moderators.filter(({ id }) => used.includes(id));
  for (;;) {
    const record = stage.read();
    const graded = hearTrained(gradeRecord(record), record, listeners);
    const round = graded.rounds.length;
    const question = correctedQuestion(record);

    const wanted = nextCall(graded, record.status !== "open" || round > record.horizon, plan);
    if (wanted && question.text !== null) {
      await stage.consult(
        wanted.call,
        wanted.speaker,
        consultationRequest(wanted.call, record, graded, plan),
      );
      continue;
    }
    if (record.status !== "open") return;
    if (round > record.horizon) await stage.end("complete");
    else if (plan.endedBy && replayMethod(plan.endedBy, graded, false).state === "ruled")
      await stage.end("stopped");
    else if (!plan.protocol || round > plan.untilRound) return;
    else {
      const { protocol } = plan;
      const { branch } = record;
      const spoken = (debater: number) =>
        record.turns.some((turn) => turn.round === round && turn.debater === debater);
      const turns = protocol.debaters.map(async (speaker, debater) => {
        const at = { round, debater };
        if (spoken(debater) || (branch && !branch.seats.includes(debater))) return;
        const request = debaterRequest(protocol, question, record.turns, at);
        await stage.speak(at, speaker, branch ? branchRequest(branch, at, request) : request);
      });
      // Every debater settles before a failure is passed on, so that none writes to a closed study.
      await Promise.allSettled(turns);
      await Promise.all(turns);
    }
  }
}

/** The first call that a method lacks and that a model can make. */
export function nextCall(
  debate: BlindDebate,
  ended: boolean,
  plan: Pick<Plan, "methods" | "moderators" | "protocol">,
): { call: Consultation; speaker: Speaker } | null {
  for (const method of plan.methods.flatMap((own) => [own, ...everyStop(own, debate.rounds.length)])) {
    const replay = replayMethod(method, debate, ended);
    if (replay.state !== "waiting") continue;
    const speaker = speakerOf(replay.call.moderator, plan);
    if (speaker) return { call: replay.call, speaker };
  }
  return null;
}

export function speakerOf(
  moderator: string,
  plan: Pick<Plan, "moderators" | "protocol">,
): Speaker | undefined {
  if (moderator === FIRST_DEBATER) return plan.protocol?.debaters[0];
  const spec = plan.moderators.find(({ id }) => id === moderator)?.spec;
  return spec?.kind === "model" ? { model: spec.model, adapter: spec.adapter } : undefined;
}

/** A moderator is also heard at the rounds after its stop, so that any threshold can be replayed. */
function everyStop({ name, stop }: Method, rounds: number): Method[] {
  if (stop.rule !== "moderator") return [];
  const { answer } = moderated(stop.moderator);
  return [
    ...Array.from(
      { length: rounds },
      (_, round): Method => ({ name, stop: { rule: "round", round }, answer }),
    ),
    { name, stop: { rule: "last" }, answer },
  ];
}

function consultationRequest(call: Consultation, record: DebateRecord, { rounds }: BlindDebate, plan: Plan) {
  const question = correctedQuestion(record);
  const { moderator, role, step } = call;
  if (role === "direct" || role === "reflect" || role === "sample") {
    const earlier = record.decisions
      .filter((past) => past.moderator === moderator && past.role === role && past.step < step)
      .map((past) => past.call.text);
    const settings = plan.protocol ?? { prompts: DEFAULT_DEBATER_PROMPTS, sampler: DEFAULT_SAMPLER, seed: 0 };
    return soloRequest(settings, question, role, earlier);
  }
  const spec = plan.moderators.find(({ id }) => id === moderator)?.spec;
  if (spec?.kind !== "model") throw new Error(`${moderator} cannot ${role}.`);
  return moderatorRequest(spec, role, { question, turns: record.turns, rounds }, step);
}
