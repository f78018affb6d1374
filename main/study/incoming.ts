import type { Provenance } from "../debate/provenance";
import type { Transcript } from "../debate/transcript";
import { UserError } from "../debate/UserError";
import { correctedQuestion } from "../moderation/gradeRecord";
import { fingerprintOf } from "./fingerprint";
import { sealOf } from "./provenance";

/** A debate that is ready to be stored, with its turns in order. */
export type Incoming = Transcript & { fingerprint: string };

/** One that is still as Moot exported it. */
export type Exported = Incoming & { record: Provenance };

/** The checks and hashes that need no study, and so need not hold its lock. */
export function sortIncoming(transcripts: readonly Transcript[]) {
  const exported: Exported[] = [];
  const others: Incoming[] = [];
  for (const one of transcripts.map(prepared)) {
    const { record, question, fingerprint } = one;
    if (record && record.seal === sealOf(record.run.id, question.id, fingerprint))
      exported.push(uncorrected({ ...one, record }));
    else others.push(one);
  }
  return { exported, others };
}

function prepared(transcript: Transcript): Incoming {
  const { question } = transcript;
  const turns = transcript.turns.toSorted((a, b) => a.round - b.round || a.debater - b.debater);
  if (new Set(turns.map(({ round }) => round)).size !== (turns.at(-1)?.round ?? 0) + 1) {
    throw new UserError(`A debate skips a round: "${question.text?.slice(0, 80) ?? question.id}".`);
  }
  return { ...transcript, turns, fingerprint: fingerprintOf(turns) };
}

/** A line shows the gold answer as corrected. If someone has since edited it there, the edit is the gold answer. */
function uncorrected(exported: Exported): Exported {
  const { question, record } = exported;
  const original = { ...question, gold: record.question.gold, kind: record.question.kind };
  if (correctedQuestion({ question: original, corrections: record.corrections }).gold === question.gold)
    return { ...exported, question: original };
  const corrections = record.corrections.filter(({ target }) => target.kind !== "gold");
  return { ...exported, record: { ...record, corrections } };
}
