import type { CallControl, GenerateRequest } from "../../debate/backend";
import { contentId } from "../../debate/contentId";
import type { Speaker } from "../../moderation/runDebate";
import { findCall } from "../../study/calls";
import type { Engine } from "../Engine";
import type { JobControl } from "../Jobs";
import type { HardwareInput } from "../setup";

/** The models of one debate, and how many of its calls can be under way at once. */
interface Need {
  width: number;
  speakers: readonly { speaker: Speaker; tokens: number }[];
}

const speakerKey = ({ model, adapter }: Speaker) => `${model.sha256}/${adapter?.sha256 ?? ""}`;

/** Loads a job's models. Its `generate` reuses any call that the study holds, and counts those that it makes. */
export async function openSpeakers(
  engine: Engine,
  needs: readonly Need[],
  hardware: HardwareInput,
  control: JobControl,
) {
  const { study } = engine;
  const { pool } = await engine.models();
  const { backends, release } = await pool.open(backendRequests(needs), hardware, control);
  const byKey = new Map(backends.map((backend) => [speakerKey(backend), backend]));
  control.update({ runtimes: backends.map(({ runtime, model }) => ({ ...runtime, model: model.name })) });

  const startedAt = performance.now();
  let tokens = 0;
  const countTokens = (more: number) => {
    tokens += more;
    control.update({ tokensPerSecond: tokens / ((performance.now() - startedAt) / 1000) });
  };

  async function generate(speaker: Speaker, request: GenerateRequest, { onText, onRetry }: CallControl = {}) {
    control.signal.throwIfAborted();
    const key = contentId(speakerKey(speaker), request);
    const known = findCall(study, key);
    if (known) return { call: known, key };
    const backend = byKey.get(speakerKey(speaker));
    if (!backend) throw new Error(`${speaker.model.name} was not loaded.`);
    // A piece is nearly always one token, which keeps the rate live until the call gives its true count.
    let pieces = 0;
    const call = await backend.generate(request, {
      signal: control.signal,
      onText(piece, part) {
        pieces++;
        countTokens(1);
        onText?.(piece, part);
      },
      onRetry(message) {
        control.update({ message });
        onRetry?.(message);
      },
    });
    countTokens(call.outputTokens - pieces);
    const { calls } = control.job;
    control.update({ message: null, calls: { ...calls, [call.finish]: calls[call.finish] + 1 } });
    return { call, key };
  }

  return { generate, release, slots: backends.reduce((sum, backend) => sum + backend.slots, 0) };
}

function backendRequests(needs: readonly Need[]) {
  const requests = new Map<string, Speaker & { contextTokens: number; concurrency: number }>();
  for (const { width, speakers } of needs) {
    const seats = new Map<string, number>();
    for (const { speaker, tokens } of speakers) {
      const key = speakerKey(speaker);
      const request = requests.get(key) ?? { ...speaker, contextTokens: 0, concurrency: 0 };
      const seat = (seats.get(key) ?? 0) + 1;
      request.contextTokens = Math.max(request.contextTokens, tokens);
      if (seat <= width) request.concurrency++;
      seats.set(key, seat);
      requests.set(key, request);
    }
  }
  return [...requests.values()];
}
