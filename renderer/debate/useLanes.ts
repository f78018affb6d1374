import { useMemo, useState } from "react";
import { chooseLanes } from "./chooseLanes";
import type { Debate } from "./debate";
import { usePreferences } from "./usePreferences";

/** The lanes to show, and the one whose stop dims the later rounds. */
export function useLanes(debate: Debate, pinned: string[]) {
  const chosen = usePreferences((preferences) => preferences.lanes);
  const lanes = useMemo(() => chooseLanes(debate, chosen, pinned), [debate, chosen, pinned]);
  const [followedName, follow] = useState<string>();
  return { lanes, followed: lanes.find(({ name }) => name === followedName) ?? lanes[0], follow };
}
