import { contentId } from "../debate/contentId";
import type { Provenance } from "../debate/provenance";
import type { Correction } from "../debate/record";
import { addDecision } from "./calls";
import { addCorrection, readCorrections } from "./corrections";
import { listMethods, putMethod, putModerator, underFreeName } from "./methods";
import type { Study } from "./Study";

/** Adds the moderators and methods that the study lacks. Returns the names under which the methods were added. */
export function mergeMethods(study: Study, sources: readonly Provenance[]): string[] {
  const moderators = new Map(sources.flatMap(({ moderators }) => moderators.map((one) => [one.id, one])));
  for (const { name, spec } of moderators.values()) putModerator(study, name, spec);
  const methods = new Map(sources.flatMap(({ methods }) => methods.map((one) => [JSON.stringify(one), one])));
  return [...methods.values()].flatMap((method) => {
    const named = underFreeName(study, method);
    if (listMethods(study).some(({ name }) => name === named.name)) return [];
    putMethod(study, named);
    return named.name;
  });
}

/** Returns how many were new. A decision that the debate has already stands. */
export function mergeDecisions(study: Study, seq: number, { decisions }: Provenance): number {
  const held = new Set(
    study.column<string>(
      "select moderator || ' ' || role || ' ' || step from decision where debate = ?",
      seq,
    ),
  );
  const fresh = decisions.filter(({ moderator, role, step }) => !held.has(`${moderator} ${role} ${step}`));
  for (const decision of fresh) addDecision(study, seq, decision);
  return fresh.length;
}

/** Returns how many were new. The two histories are merged by time, since the last correction stands. */
export function mergeCorrections(study: Study, seq: number, given: readonly Correction[]): number {
  if (given.length === 0) return 0;
  const [questionId = ""] = study.column<string>("select question from debate where seq = ?", seq);
  const held = readCorrections(study, questionId, seq);
  const known = new Set(held.map((correction) => contentId(correction)));
  const fresh = given.filter((correction) => !known.has(contentId(correction)));
  if (fresh.length === 0) return 0;
  const merged = [...held];
  let place = 0;
  for (const correction of fresh) {
    while (place < merged.length && (merged[place]?.at ?? "") <= correction.at) place++;
    merged.splice(place++, 0, correction);
  }
  study.run("delete from correction where question = ? and (debate is null or debate = ?)", questionId, seq);
  for (const one of merged) addCorrection(study, questionId, one.target.kind === "gold" ? null : seq, one);
  return fresh.length;
}
