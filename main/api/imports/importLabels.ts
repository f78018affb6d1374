import { formatCount, formatNumber } from "../../analysis/figureText";
import { UserError } from "../../debate/UserError";
import type { ReadEntry } from "../../formats/labels/readLabelRows";
import { problemsError, quote } from "../../formats/problem";
import { type Code, CodeEdit, codeNamed, newCodeId, slugOf } from "../../labels/codebook";
import { putCodeEdit, readCodebook } from "../../study/codebook";
import { findSeq } from "../../study/debates";
import { entryPlacer, keepWaiting } from "../../study/looseLabels";
import { putQueue } from "../../study/queues";
import type { Study } from "../../study/Study";
import { type Parcel, readParcel } from "./readParcel";

/** Reads colleagues' labels files, or their whole studies, into a study, all or none. */
export async function importLabels(study: Study, paths: readonly string[], now: string): Promise<string[]> {
  const parcels = await Promise.all(paths.map(readParcel));
  const empty = parcels.find(
    ({ entries, edits, queues }) => entries.length + edits.length + queues.length === 0,
  );
  if (empty) throw new UserError(`${empty.path} holds no labels.`);
  return mergeParcels(study, parcels, now);
}

/** Says in sentences what came of each part. */
export function mergeParcels(study: Study, parcels: readonly Parcel[], now: string): string[] {
  const placements = { added: 0, known: 0, noDebate: 0, otherText: 0 };
  const authors = new Set<string>();
  const before = readCodebook(study);
  let [queued, unqueued] = [0, 0];
  study.write(() => {
    const place = entryPlacer(study, now);
    for (const { path, entries, edits, queues } of parcels) {
      for (const edit of edits) putCodeEdit(study, edit);
      const codeOf = codeFinder(study, path, now);
      const authorOf = authorFinder(study);
      for (const read of entries) {
        const entry = { ...read.entry, author: authorOf(read) };
        entry.code = codeOf({ ...read, entry });
        const placement = place(entry);
        if (placement === "noTarget")
          throw problemsError(path, [
            { line: read.line, cause: `the debate has no such ${entry.target.kind}.` },
          ]);
        if (placement === "added") authors.add(entry.author);
        else if (placement !== "known") keepWaiting(study, entry);
        placements[placement]++;
      }
      for (const queue of queues) {
        if (queue.debates.some((id) => findSeq(study, id) === undefined)) unqueued++;
        else if (putQueue(study, queue)) queued++;
      }
    }
  });

  const { added, known, noDebate, otherText } = placements;
  return [
    `Added ${formatCount(added, "label record")}${added > 0 ? ` by ${[...authors].join(", ")}` : ""}.`,
    known > 0 && `The study already had ${formatNumber(known)}.`,
    noDebate > 0 &&
      `Set aside ${formatCount(noDebate, "record")} on debates that this study lacks: import those debates, and the labels join them.`,
    otherText > 0 &&
      `Set aside ${formatCount(otherText, "record")} on debates whose replies are not the same here: import the colleague's debates, and the labels join them.`,
    ...readCodebook(study).map((code) => codebookNews(before, code)),
    queued > 0 && `Added ${formatCount(queued, "queue")}.`,
    unqueued > 0 && `Left out ${formatCount(unqueued, "queue")} with debates that this study lacks.`,
  ].filter((sentence) => sentence !== false);
}

/** In rows that were typed, "Me" and "me." are one author, or they would be found to disagree. */
function authorFinder(study: Study) {
  const spellings = study.column<string>("select distinct author from label");
  return ({ entry: { author, wording } }: ReadEntry): string => {
    if (wording || spellings.includes(author)) return author;
    const known = spellings.find((other) => slugOf(other) === slugOf(author));
    if (!known) spellings.push(author);
    return known ?? author;
  };
}

/** A row names its code by id, by name or by both. A label that the codebook lacks joins it. */
function codeFinder(study: Study, path: string, now: string) {
  let codebook = readCodebook(study);
  return ({ entry: { code: id, author, at }, label, line }: ReadEntry): string | null => {
    if (id === null) return null;
    const name = label ?? id;
    const refusal = (cause: string) => problemsError(path, [{ line, cause }]);
    const byId = codebook.find(({ code }) => code === id);
    const wasNamed = ({ history }: Code) => history.some((version) => slugOf(version.name) === slugOf(name));
    if (byId && id !== name && !wasNamed(byId))
      throw refusal(`the label ${quote(name)} does not go with the code ${quote(id)}. Clear one of them.`);
    const known = byId ?? (id === name ? (codeNamed(codebook, name) ?? codebook.find(wasNamed)) : undefined);
    if (known) return known.code;
    const code = id === name ? newCodeId(codebook, name) : id;
    const edit = CodeEdit.safeParse({ code, name, author, at: at ?? now }).data;
    if (!edit) throw refusal(`${quote(name)} is no name for a label: it must fit one line of 80 characters.`);
    putCodeEdit(study, edit);
    codebook = readCodebook(study);
    return edit.code;
  };
}

const FIELDS = ["name", "definition", "key"] as const;

function codebookNews(before: readonly Code[], code: Code): string | false {
  const old = before.find((other) => other.code === code.code);
  if (!old) return `The codebook gains "${code.name}", from ${code.author}.`;
  const changed = [
    ...FIELDS.filter((field) => old[field] !== code[field]).map((field) => `has another ${field}`),
    ...(old.retired === code.retired ? [] : [code.retired ? "is retired" : "is back in use"]),
  ];
  if (changed.length > 0)
    return `"${old.name}" now ${changed.join(" and ")}; its history keeps both versions.`;
  return (
    old.history.length < code.history.length && `"${old.name}" stays as it is; its history gains their edits.`
  );
}
