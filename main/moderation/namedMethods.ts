import type { Method, Rules } from "./method";

const LAST = { rule: "last" } as const;
const VOTE = { rule: "vote" } as const;
const at = (round: number) => ({ rule: "round", round }) as const;

/** The methods that need no model, for debates that reach `lastRound` at most. */
export function ruleMethods(lastRound: number): Method[] {
  return [
    { name: "cot", stop: at(0), answer: { rule: "first" } },
    ...Array.from({ length: lastRound + 1 }, (_, round) => ({
      name: `vote@${round}`,
      stop: at(round),
      answer: VOTE,
    })),
    { name: "vote", stop: LAST, answer: VOTE },
    { name: "consensus", stop: { rule: "consensus" }, answer: VOTE },
    { name: "stable", stop: { rule: "stable" }, answer: VOTE },
    { name: "history-vote", stop: LAST, answer: { rule: "history-vote" } },
  ];
}

export const ORACLE = "oracle";

export const isBuiltIn = (name: string) =>
  name === ORACLE || /^vote@\d+$/.test(name) || ruleMethods(0).some((method) => method.name === name);

type Recipe = (moderator: string) => Rules;
const by = (moderator: string) => ({ rule: "moderator", moderator }) as const;

export const moderated: Recipe = (moderator) => ({ stop: by(moderator), answer: by(moderator) });

/** A moderator's ablations, by the suffix that follows its name. */
export const ABLATIONS: Record<string, (moderator: string, judge: string) => Rules> = {
  "-answer-only": (moderator) => ({ stop: at(2), answer: by(moderator) }),
  "-stop+vote": (moderator) => ({ stop: by(moderator), answer: VOTE }),
  "-stop+judge": (moderator, judge) => ({ stop: by(moderator), answer: { rule: "judge", moderator: judge } }),
};

export const judged: Recipe = (moderator) => ({ stop: LAST, answer: { rule: "judge", moderator } });

export const answeredDirectly: Recipe = (moderator) => ({
  stop: at(0),
  answer: { rule: "direct", moderator },
});

export const BASELINES: Record<string, Recipe> = {
  naive: answeredDirectly,
  reflection: (moderator) => ({ stop: at(0), answer: { rule: "reflection", moderator } }),
  "self-consistency": (moderator) => ({ stop: LAST, answer: { rule: "samples", moderator } }),
};
