import { consultationKey, type Opinion } from "../prefix";
import { oddsOf, type Weights } from "./policy";
import type { PolicyState } from "./policyStates";

/** A policy's decisions, in the form of a model's. It decodes greedily, and spends no tokens. */
export function policyOpinions(
  moderator: string,
  weights: Weights,
  states: readonly PolicyState[],
): Record<string, Opinion> {
  const opinions: Record<string, Opinion> = {};
  for (const [step, state] of states.entries()) {
    const { pStop, best } = oddsOf(weights, state);
    const decided: Opinion = {
      ...{ stop: pStop >= 0.5, pStop, answer: state.answers[best] ?? null },
      ...{ answered: true, malformed: false, finish: "stop", tokens: 0, answerTokens: 0 },
    };
    opinions[consultationKey({ moderator, role: "decide", step })] = decided;
    // Only the last round can force an answer, and a study's opinions are all kept in memory.
    if (step < states.length - 1) continue;
    opinions[consultationKey({ moderator, role: "force", step })] = { ...decided, stop: true, pStop: null };
  }
  return opinions;
}
