import { create } from "zustand";
import type { Change } from "../../main/api/contract";
import { navigate, useHistory } from "../app/navigation";
import { call } from "../engine/call";
import { queryClient } from "../engine/queryClient";
import { useLabelling } from "./useLabelling";

interface Step {
  debate: string;
  author: string;
  changes: Change[];
  /** What it did, for the panel. */
  words: string;
}

/** What a key asked for. A null code is for finding nothing. */
export type Act =
  { code: string | null } | { settle: "kept" | "dropped"; code?: string } | { history: "undo" | "redo" };

interface Sitting {
  /** Keys may come faster than cases are drawn, so each waits for the case that it is meant for. */
  pending: Act[];
  busy: boolean;
  undo: Step[];
  redo: Step[];
  /** Notes that wait for their label, by debate. */
  notes: Record<string, string>;
}

/** All that lasts only while one study is open. */
export const useSitting = create<Sitting>(() => ({
  pending: [],
  busy: false,
  undo: [],
  redo: [],
  notes: {},
}));

export const ask = (act: Act) => useSitting.setState(({ pending }) => ({ pending: [...pending, act] }));

export const setNote = (debate: string, note: string) =>
  useSitting.setState(({ notes }) => ({ notes: { ...notes, [debate]: note } }));

/** Stays on the screen, and within its filter. */
export function showDebate(debate: string): void {
  const { current } = useHistory.getState();
  if (current.screen === "cases" || current.screen === "debate")
    navigate({ ...current, debate }, { replace: true });
}

/** Returns the step that undoes it. */
async function store({ words, ...step }: Step): Promise<Step> {
  const { undo } = await call("labels.change", { ...step, blind: useLabelling.getState().blind });
  void queryClient.invalidateQueries({ queryKey: ["labels.get", { debate: step.debate }] });
  return { ...step, words, changes: undo };
}

let lastSave: Promise<void> | undefined;

export function save(step: Step): Promise<void> {
  const stored = store(step);
  // Steps are undone in the order they were made, whichever is answered first.
  lastSave = Promise.allSettled([lastSave, stored])
    .then(() => stored)
    .then((inverse) => useSitting.setState(({ undo }) => ({ undo: [...undo, inverse], redo: [] })));
  return lastSave;
}

/** Undoes or redoes one step, and shows its debate. */
export async function retrace(from: "undo" | "redo"): Promise<void> {
  // A note is saved at once, not in its turn among the keys, and may be the step that is meant.
  await Promise.allSettled([lastSave]);
  const step = useSitting.getState()[from].at(-1);
  if (!step) return;
  const inverse = await store(step);
  const to = from === "undo" ? "redo" : "undo";
  useSitting.setState((sitting) => ({ [from]: sitting[from].slice(0, -1), [to]: [...sitting[to], inverse] }));
  showDebate(step.debate);
}
