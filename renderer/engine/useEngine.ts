import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import type { Input, Procedure } from "../../main/api/contract";
import { call } from "./call";

/** For `useQueries` and prefetching. `quiet`: the caller shows the error itself, in place of a toast. */
export function engineQuery<P extends Procedure>(name: P, input: Input<P>, quiet = false) {
  return queryOptions({
    queryKey: [name, input] as const,
    queryFn: () => call(name, input),
    meta: { quiet },
  });
}

interface Options {
  /** Shows the last input's answer until this one's arrives. */
  keepPrevious?: boolean;
  /** The caller shows the error itself, in place of a toast. */
  quiet?: boolean;
}

/** Reads from the engine, and again whenever the study changes. A null input holds the query back. */
export function useEngine<P extends Procedure>(name: P, input: Input<P> | null, options: Options = {}) {
  return useQuery({
    ...engineQuery(name, input as Input<P>, options.quiet),
    enabled: input !== null,
    placeholderData: options.keepPrevious ? keepPreviousData : undefined,
  });
}
