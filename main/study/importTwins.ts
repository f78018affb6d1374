import { readDebate } from "./debates";
import { fingerprintOf } from "./fingerprint";
import type { Incoming } from "./incoming";
import type { Study } from "./Study";

/** The imported run, if any, that holds all of these debates, or all of whose debates are among them. */
export function findTwinRun(study: Study, runIds: readonly string[], transcripts: readonly Incoming[]) {
  const textless = transcripts.some(({ question }) => question.text === null);
  const keyOf = (question: string, fingerprint: string) => `${textless ? "" : question} ${fingerprint}`;
  const given = new Set(transcripts.map(({ question, fingerprint }) => keyOf(question.id, fingerprint)));
  return runIds.find((runId) => {
    const held = new Set(
      study
        .all<{ question: string; fingerprint: string }>(
          "select question, fingerprint from debate where run = ? and fingerprint is not null",
          runId,
        )
        .map(({ question, fingerprint }) => keyOf(question, fingerprint)),
    );
    const shared = [...held].filter((key) => given.has(key)).length;
    return shared > 0 && shared === Math.min(held.size, given.size);
  });
}

/** Whether a run that was made in this study has the debate, perhaps with more rounds by now. */
export function isRecordedIn(
  study: Study,
  runId: string,
  { question, turns, fingerprint }: Incoming,
): boolean {
  const horizon = turns.at(-1)?.round ?? 0;
  return study
    .column<number>(
      "select seq from debate where question = ? and run = ? and fingerprint is null and origin != 'branch'",
      question.id,
      runId,
    )
    .map((seq) => readDebate(study, seq).turns.filter(({ round }) => round <= horizon))
    .some((recorded) => fingerprintOf(recorded) === fingerprint);
}
