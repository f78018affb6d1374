import type { DebateRecord } from "../../debate/record";
import { moderatorsOf } from "../../moderation/method";
import { FREE_SAMPLER } from "../../moderation/moderatorRequest";
import { type Plan, type Speaker, speakerOf } from "../../moderation/runDebate";

// Generous, since mathematics tokenizes worse than prose and a context that is too small spoils calls.
const CHARACTERS_A_TOKEN = 2;
const FRAME_TOKENS = 256;
const tokensIn = (text: string) => Math.ceil(Buffer.byteLength(text) / CHARACTERS_A_TOKEN);

/** The models that a debate needs, and the longest prompt and output that each may meet in it. */
export function contextNeeds(record: DebateRecord, plan: Plan): { speaker: Speaker; tokens: number }[] {
  const { protocol } = plan;
  const question = tokensIn([record.question.text, ...(record.question.choices ?? [])].join("\n"));
  const reply = protocol?.sampler.maxTokens ?? FREE_SAMPLER.maxTokens;
  const recording = protocol !== null && record.status === "open" && plan.untilRound >= 0;
  const rounds = Array.from({ length: record.horizon + 1 }, (_, round) => {
    const said = tokensIn(
      record.turns.flatMap((turn) => (turn.round === round ? turn.call.text : [])).join(),
    );
    if (!recording) return said;
    // Another model's tokenizer may need more tokens for the same reply.
    const capped = Math.ceil(protocol.debaters.length * reply * 1.2);
    // A branch begins with replies that its own cap never held.
    return record.branch && round <= record.branch.round ? capped + said : capped;
  });
  const [longestRound, allRounds] = [Math.max(...rounds), rounds.reduce((sum, round) => sum + round, 0)];
  const needs: ReturnType<typeof contextNeeds> = [];

  if (recording) {
    const heard = protocol.memory === "all" ? record.horizon : Math.min(1, record.horizon);
    const { opening, rebuttal } = protocol.prompts;
    const tokens =
      question + tokensIn(opening) + heard * (longestRound + question + tokensIn(rebuttal)) + reply;
    needs.push(
      ...protocol.debaters.map(({ model, persona = "" }) => ({
        speaker: { model },
        tokens: tokens + tokensIn(persona),
      })),
    );
  }
  for (const method of plan.methods) {
    for (const id of moderatorsOf(method)) {
      const speaker = speakerOf(id, plan);
      const found = plan.moderators.find((moderator) => moderator.id === id)?.spec;
      const spec = found?.kind === "model" ? found : null;
      const read = method.answer.rule === "judge" || spec?.view === "history" ? allRounds : longestRound;
      const prompt = Math.max(
        ...Object.values(spec?.prompts ?? protocol?.prompts ?? { none: "" }).map(tokensIn),
      );
      const alone = { reflection: 3 * reply, samples: reply }[method.answer.rule as string] ?? 0;
      const tokens =
        question +
        prompt +
        Math.max(alone, read + (spec?.constrained === false ? FREE_SAMPLER.maxTokens : 0));
      if (speaker) needs.push({ speaker, tokens });
    }
  }
  return needs.map(({ speaker, tokens }) => ({ speaker, tokens: tokens + FRAME_TOKENS }));
}
