import type { Finish, Output } from "../../main/api/contract";

export type Debate = Output<"debate.get">;
export type Turn = Debate["turns"][number];

/** A debate that is still open shows the rounds to come as well. */
export const roundsShown = ({ status, horizon, rounds }: Debate) =>
  Array.from({ length: status === "open" ? horizon + 1 : rounds.length }, (_, round) => round);

export const debatersOf = ({ debaters }: Debate) => Array.from({ length: debaters }, (_, debater) => debater);

export const turnAt = ({ turns }: Debate, round: number, debater: number) =>
  turns.find((turn) => turn.round === round && turn.debater === debater);

export const debaterName = (debater: number) => `Debater ${debater + 1}`;

export const illustrationNote = ({ run: { spec } }: Debate) =>
  spec.kind === "illustration"
    ? spec.note
    : "An illustration: it was written, not generated, and stays out of every figure.";

/** The ways in which a call can end badly. */
export const troubles = {
  length: { label: "Truncated", meaning: "It reached its token cap before it had finished." },
  overflow: { label: "Overflow", meaning: "Its prompt was too long for the context." },
  error: { label: "Failed", meaning: "The call failed." },
} satisfies Record<Exclude<Finish, "stop">, object>;

export const roundFlags = {
  redundancy: { label: "Redundant", meaning: "Heuristic: little of this round's wording is new" },
  drift: { label: "Drift", meaning: "Heuristic: the replies have moved away from the question's words" },
  majorityLost: {
    label: "Right majority lost",
    meaning: "The last round's majority was right; this one's is not",
  },
};

export const flagsOf = ({ rounds }: Debate, round: number) =>
  Object.entries(roundFlags).flatMap(([flag, words]) =>
    rounds[round]?.[flag as keyof typeof roundFlags] ? words : [],
  );

/** The answer is marked where it stands in a reply, unless somebody has corrected it. */
export const markOf = (turn?: Debate["turns"][number]) => (turn?.correction ? null : turn?.extraction?.span);

export const textsOf = ({ turns }: Debate, round: number) =>
  turns.filter((turn) => turn.round === round).map((turn) => ({ text: turn.call.text, mark: markOf(turn) }));
