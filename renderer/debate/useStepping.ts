import { keepPreviousData, usePrefetchQuery, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import type { CaseFilter } from "../../main/api/contract";
import { useCommand } from "../commands/useCommand";
import { queryClient } from "../engine/queryClient";
import { engineQuery } from "../engine/useEngine";
import { prepareTexts } from "../text/RichText";
import { textsOf } from "./debate";

/** Where a debate stands in a list. The screens show its errors themselves. */
const aroundQuery = (filter: CaseFilter, debate?: string) =>
  engineQuery("cases.around", { filter, debate }, true);

/** Steps through the debates that pass a filter, from `debate` or else the first, with its neighbours read ahead. */
export function useStepping(filter: CaseFilter, debate: string | undefined, show: (debate: string) => void) {
  // Asked for before the screen is drawn, so that the engine works meanwhile.
  usePrefetchQuery(aroundQuery(filter, debate));
  const query = useQuery({ ...aroundQuery(filter, debate), placeholderData: keepPreviousData });
  const settled = query.isPlaceholderData ? undefined : query.data;
  const first = debate ? null : settled?.next;

  // Keys may come faster than the screen is drawn, so each step starts from where the last one led.
  const steps = useRef(Promise.resolve(debate));
  const waiting = useRef(0);
  const step = (direction: "previous" | "next") => () => {
    if (waiting.current++ === 0) steps.current = Promise.resolve(debate);
    steps.current = steps.current
      .then(async (from) => {
        const to = (await queryClient.fetchQuery(aroundQuery(filter, from)))[direction];
        if (to) show(to);
        return to ?? from;
      })
      .finally(() => waiting.current--);
    return steps.current;
  };
  // Until this debate's place is known, a key may lead either way.
  const mayLead = (to: "previous" | "next") =>
    Boolean(query.data?.[to] ?? (debate && query.isPlaceholderData));
  useCommand("previousDebate", mayLead("previous") && step("previous"));
  useCommand("nextDebate", mayLead("next") && step("next"));

  useEffect(() => {
    if (first) show(first);
  }, [first, show]);

  useReadAhead(settled?.next);
  useReadAhead(settled?.previous);

  return query;
}

function useReadAhead(debate: string | null | undefined): void {
  useEffect(() => {
    if (!debate) return;
    const preparing = queryClient.fetchQuery(engineQuery("debate.get", { debate })).then(
      (read) => prepareTexts([{ text: read.question.text ?? "" }, ...textsOf(read, 0)]),
      () => undefined,
    );
    return () => void preparing.then((callOff) => callOff?.());
  }, [debate]);
}
