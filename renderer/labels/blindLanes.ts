import { formatAnswer, type Lane } from "../../main/api/contract";
import type { Debate } from "../debate/debate";

/** A method that has a lane, and what the page calls it. */
export interface ShownMethod {
  method: string;
  name: string;
}

/**
 * The debate with nothing that tells one method from another but where it stopped and what it answered.
 * The letters are dealt afresh for each debate, by its id, which is a hash.
 */
export function blindLanes(debate: Debate, shown: readonly Lane[], pinned: readonly string[]) {
  // Beside the usual lanes, which are known, the pinned ones could be told by how they differ.
  const dealt = shown
    .filter(({ name }) => pinned.length === 0 || pinned.includes(name))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((lane, index) => ({ lane, draw: debate.id.slice(index % debate.id.length) }))
    .sort((a, b) => (a.draw < b.draw ? -1 : 1))
    .map(({ lane }, index) => ({ lane, name: `Method ${String.fromCharCode(65 + index)}` }));
  const lanes = dealt.map(({ lane, name }) => blindLane(lane, name));
  const { spec } = debate.run;
  // People name runs after their moderators, and an illustration's note speaks of its own.
  const run = {
    ...debate.run,
    name: "",
    spec:
      spec.kind === "illustration"
        ? { ...spec, note: "An illustration: it was written, not generated." }
        : spec,
  };
  return {
    debate: { ...debate, run, lanes },
    methods: dealt.map(({ lane, name }): ShownMethod => ({ method: lane.name, name })),
  };
}

function blindLane({ state, alone, steps, ruling, verdict }: Lane, name: string): Lane {
  const answered = ruling?.answer == null ? "gave no answer" : `chose ${formatAnswer(ruling.answer)}`;
  return {
    ...{ name, state, alone, description: "Its name is hidden", moderators: [], hindsight: null },
    trainedOn: false,
    // Only a moderator has a P(STOP), calls, or a cost beyond the debaters'; only a vote has ties.
    steps: steps.map(({ round, decision }) => ({
      round,
      decision: decision === "forced" ? "stop" : decision,
      said: null,
      wouldAnswer: null,
    })),
    ruling: ruling && { ...ruling, tie: false, tokens: 0, calls: [] },
    verdict: verdict && { ...verdict, cutShort: false, malformed: false, troubled: false },
    account:
      ruling && `${name} ${alone ? "worked alone" : `stopped at round ${ruling.round}`} and ${answered}.`,
  };
}
