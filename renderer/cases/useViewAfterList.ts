import { type ComponentProps, useDeferredValue, useMemo, useState } from "react";
import type { CaseFilter } from "../../main/api/contract";
import type { DebateView } from "../debate/DebateView";

/**
 * What the debate beside the list should show. Under a new filter the last debate stays as it was,
 * until the first new one is known and the list, which is quicker to draw, has been drawn.
 */
export function useViewAfterList(
  id: string | null | undefined,
  nextId: string | null | undefined,
  pinned: string[],
  filter: CaseFilter,
) {
  const current = useMemo(() => (id ? { id, nextId, pinned, filter } : null), [id, nextId, pinned, filter]);
  const [latest, setLatest] = useState<ComponentProps<typeof DebateView> | null>(current);
  if (current && current !== latest) setLatest(current);
  const deferred = useDeferredValue(latest);
  return deferred?.filter === latest?.filter ? latest : deferred;
}
