import { useEffect, useState } from "react";
import type { Draft } from "../../main/api/contract";
import { bridge } from "../engine/bridge";
import { type Debate, turnAt } from "./debate";

const sameTurn = (a: Draft, b: Draft) => a.round === b.round && a.debater === b.debater;

/** The replies being written. Each stays until its stored turn arrives, so that nothing blinks between the two. */
export function useDrafts(debate: Debate): Draft[] {
  const [streamed, setStreamed] = useState<Draft[]>([]);
  useEffect(
    () =>
      bridge.onEvent((event) => {
        const stopped =
          event.type === "job" && (event.job.state === "paused" || event.job.state === "failed");
        if (stopped || event.type === "engineDied") setStreamed([]);
        const news =
          event.type === "stream" ? event.drafts.filter((draft) => draft.debate === debate.id) : [];
        if (news.length === 0) return;
        setStreamed((known) => [
          ...known.filter((old) => old.debate === debate.id && !news.some((draft) => sameTurn(old, draft))),
          ...news,
        ]);
      }),
    [debate.id],
  );
  const own = streamed.filter((draft) => draft.debate === debate.id);
  const silent = debate.drafts.filter((old) => !own.some((draft) => sameTurn(old, draft)));
  return [...silent, ...own].filter(({ round, debater }) => !turnAt(debate, round, debater));
}
