import { exclusionOf } from "../../analysis/gradedDebate";
import { seededOrder } from "../../debate/seed";
import { readDebate } from "../../study/debates";
import { snapshotsOf, stateAt } from "../../training/snapshots";
import { type Exporter, rowWriters, type Source } from "./exporter";

const STATE = ["debate", "round", "question", "choices", "replies", "answers", "prompt"] as const;

/** Shuffled, so that the next line says nothing of a debate's length. */
function* stateRows({ open, debates }: Source) {
  const all = debates
    .filter(({ origin }) => origin !== "illustration")
    .flatMap((debate) => debate.rounds.map((_, round) => ({ debate, round })));
  for (const { debate, round } of seededOrder(all, "states", (state) => `${state.debate.id}/${state.round}`))
    yield stateAt(readDebate(open.study, debate.seq), debate, round);
}

function* snapshotRows({ open, debates }: Source) {
  for (const debate of debates)
    if (!exclusionOf(debate)) yield* snapshotsOf(readDebate(open.study, debate.seq), debate);
}

export const states: Exporter = {
  noun: "state",
  about: "What a moderator reads after each round, without the gold answer.",
  writers: rowWriters(stateRows, STATE),
};

export const snapshots: Exporter = {
  noun: "snapshot",
  about: "Training examples: each state with its gold answer and η.",
  writers: rowWriters(snapshotRows, [...STATE, "questionHash", "benchmark", "kind", "gold", "eta"]),
};
