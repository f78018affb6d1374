import { useEffect, useId, useMemo } from "react";
import { create } from "zustand";

/** An action on one thing that the screen shows, such as a run or a model. */
export interface Offer {
  title: string;
  run(): unknown;
}

type List = () => (Offer | false | null | undefined)[];

const useLists = create<Record<string, List>>(() => ({}));

/** Lets the palette find these actions while the component is mounted. `list` runs only while the palette is open. */
export function useOffers(list: List): void {
  const id = useId();
  useEffect(() => useLists.setState({ [id]: list }), [id, list]);
  useEffect(() => () => useLists.setState(({ [id]: _, ...others }) => others, true), [id]);
}

/** They follow the screen, which may still be loading when the palette opens. */
export function useCurrentOffers(): Offer[] {
  const lists = useLists();
  return useMemo(
    () => Object.values(lists).flatMap((list) => list().flatMap((offer) => offer || [])),
    [lists],
  );
}
