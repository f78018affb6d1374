import { create } from "zustand";
import { persist } from "zustand/middleware";
import { usePreferences } from "../debate/usePreferences";

interface Labelling {
  /** The panel stands beside the debate. */
  open: boolean;
  /** No method's name and nobody else's label is shown. */
  blind: boolean;
  /** A label on a debate or a verdict leads on to the next case. */
  goOn: boolean;
}

export const useLabelling = create<Labelling>()(
  persist((): Labelling => ({ open: false, blind: false, goOn: true }), { name: "labelling" }),
);

export const useBlind = () => useLabelling(({ blind }) => blind);

/** Empty until the user has given a name: two people's accounts may well share one. */
export const useAuthor = () => usePreferences(({ author }) => author?.trim().normalize() ?? "");
