import { useEffect, useEffectEvent } from "react";
import type { CaseFilter, Code, LabelTarget } from "../../main/api/contract";
import { useHistory } from "../app/navigation";
import { toast, toastError } from "../components/Toasts";
import { call } from "../engine/call";
import { type Act, retrace, save, setNote, showDebate, useSitting } from "./sitting";
import { useLabelling } from "./useLabelling";
import { isSameTarget, isWhole } from "./useTarget";
import { codeName } from "./words";

interface Case {
  debate: string;
  filter: CaseFilter;
  author: string;
  codebook: Code[];
  target: LabelTarget;
  /** What "nothing found" is said of. */
  whole: LabelTarget;
  onLabelled: () => void;
}

/**
 * Saves, then shows the next case. That is found first, as a label may take this one out of the list.
 * A queue passes over the cases that are done, unless the user has gone back among them.
 */
async function saveAndGoOn({ debate, filter, author }: Case, saving: () => Promise<void>): Promise<void> {
  const { next } = await call("cases.around", { filter, debate });
  const progress = async () =>
    filter.queue
      ? (await call("queues.list", { author, after: debate })).find(({ id }) => id === filter.queue)
      : undefined;
  const before = await progress();
  await saving();
  const queue = await progress();
  const isWholeQueue = Object.values(filter).filter(Boolean).length === 1;
  const to = queue && isWholeQueue && (queue.done !== before?.done || !next) ? queue.next : next;
  if (to) return showDebate(to);
  // Keys that were meant for later cases must not land on this one.
  useSitting.setState({ pending: [] });
  toast(queue && !queue.next ? "You have looked at every case of this queue." : "That was the last case.");
}

async function label(at: Case, code: string | null): Promise<void> {
  const { debate, author, codebook } = at;
  const target = code === null ? at.whole : at.target;
  const note = useSitting.getState().notes[debate]?.trim() ?? "";
  const { findings } = await call("labels.get", { debate, only: author });
  const removing = !note && findings.some((own) => own.code === code && isSameTarget(own.target, target));
  const kind = removing ? "withdrawn" : code === null ? "nothing" : "label";
  const words = `${removing ? "Removed" : "Saved"}: ${codeName(codebook, code)}`;
  const saving = async () => {
    await save({ debate, author, words, changes: [{ kind, code, target, note }] });
    setNote(debate, "");
    at.onLabelled();
  };
  const goesOn = !removing && (code === null || (isWhole(target) && useLabelling.getState().goOn));
  return goesOn ? saveAndGoOn(at, saving) : saving();
}

/** Without a code, it settles the first that is in dispute. */
async function settle(at: Case, kind: "kept" | "dropped", wanted: string | undefined): Promise<void> {
  const { debate, author, codebook } = at;
  const open = (await call("labels.get", { debate })).disagreements.filter(({ settlement }) => !settlement);
  const code = wanted ?? open[0]?.code;
  if (code === undefined) return toast("No label is left to settle on this case.");
  const words = `${kind === "kept" ? "Kept" : "Dropped"}: ${codeName(codebook, code)}`;
  const saving = () =>
    save({ debate, author, words, changes: [{ kind, code, target: { kind: "debate" }, note: "" }] });
  const isLast = open.length === 1 && open[0]?.code === code;
  return isLast && useLabelling.getState().goOn ? saveAndGoOn(at, saving) : saving();
}

function perform(at: Case, act: Act): Promise<void> {
  if ("history" in act) return retrace(act.history);
  return "settle" in act ? settle(at, act.settle, act.code) : label(at, act.code);
}

const wantedDebate = () => {
  const { current } = useHistory.getState();
  return "debate" in current ? current.debate : undefined;
};

/** Carries out what the keys asked for, one act at a time, each on the case that is on screen. */
export function useActs(at: Case): void {
  const first = useSitting(({ pending, busy }) => (busy ? undefined : pending[0]));
  const takeNext = useEffectEvent(async () => {
    const {
      pending: [act, ...pending],
      busy,
    } = useSitting.getState();
    if (!act || busy || (wantedDebate() ?? at.debate) !== at.debate) return;
    useSitting.setState({ pending, busy: true });
    try {
      await perform(at, act);
    } catch (error) {
      useSitting.setState({ pending: [] });
      toastError(error);
    }
    useSitting.setState({ busy: false });
  });
  useEffect(() => void (first && takeNext()), [first]);
}
