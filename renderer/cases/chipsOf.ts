import { CALIBRATION_BINS, type CaseFilter, type Code } from "../../main/api/contract";
import { cellWords, codeName, stateWords } from "../labels/words";
import { flagWords, pairWords, roundWords, standingWords, verdictWords } from "./filterWords";

export interface Chip {
  name: string;
  value: string;
  /** The change to the filter that removes it. */
  removal: CaseFilter;
}

type Names =
  | (Partial<Record<"runs" | "moderators" | "queues", { id: string; name: string }[]>> & {
      codebook?: Code[];
    })
  | undefined;
type Describers = {
  [Field in keyof Required<CaseFilter>]: (value: Required<CaseFilter>[Field], names: Names) => Chip[];
};

const nameOf = (id: string, all?: { id: string; name: string }[]) =>
  all?.find((it) => it.id === id)?.name ?? id;

/** An empty list would match nothing, so the last item takes its field with it. */
export const listOrNone = <T>(items: T[]) => (items.length > 0 ? items : undefined);
const without = <T>(items: T[], item: T) => listOrNone(items.filter((other) => other !== item));

// A field that the contract gains will not compile until it has a chip, so no filter can act unseen.
const describers: Describers = {
  verdict(verdict) {
    const { method, measure, stopRound } = verdict;
    const name = typeof method === "string" ? method : method.name;
    const stop = {
      name,
      value: `Stopped at round ${stopRound}`,
      removal: { verdict: measure && { method, measure } },
    };
    const rest = stopRound === undefined ? undefined : { method, stopRound };
    const outcome = {
      name,
      value: measure ? verdictWords[measure] : "Has a verdict",
      removal: { verdict: rest },
    };
    return [...(measure || !rest ? [outcome] : []), ...(rest ? [stop] : [])];
  },
  pair: ({ a, b, cell }) => [
    { name: `${a} and ${b}`, value: pairWords(a, b)[cell], removal: { pair: undefined } },
  ],
  runPair: ({ a, b, method, cell }, names) => [
    {
      name: `${method} in two runs`,
      value: cell ? pairWords(nameOf(a, names?.runs), nameOf(b, names?.runs))[cell] : "Has a verdict in both",
      removal: { runPair: undefined },
    },
  ],
  round: ({ round, measure }) => [
    { name: `Round ${round}`, value: roundWords[measure], removal: { round: undefined } },
  ],
  calibration: ({ moderator, bin }, names) => [
    {
      name: nameOf(moderator, names?.moderators),
      value: `P(STOP) ${bin / CALIBRATION_BINS} to ${(bin + 1) / CALIBRATION_BINS} in some round`,
      removal: { calibration: undefined },
    },
  ],
  runs: (runs, names) =>
    runs.map((run) => ({
      name: "Run",
      value: nameOf(run, names?.runs),
      removal: { runs: without(runs, run) },
    })),
  benchmarks: (all) =>
    all.map((value) => ({ name: "Benchmark", value, removal: { benchmarks: without(all, value) } })),
  flags: (all) =>
    all.map((flag) => ({ name: "Flag", value: flagWords[flag], removal: { flags: without(all, flag) } })),
  standing: (standing) => [
    { name: "Standing", value: standingWords[standing], removal: { standing: undefined } },
  ],
  label: ({ is, code, author, method }, names) => [
    {
      name: ["Labels", author && `by ${author}`, method && `for ${method}`].filter(Boolean).join(" "),
      value: [(is !== "labelled" || !code) && stateWords[is], code && codeName(names?.codebook, code)]
        .filter(Boolean)
        .join(": "),
      removal: { label: undefined },
    },
  ],
  agreement: ({ a, b, code, cell }, names) => [
    {
      name: `${codeName(names?.codebook, code)}, by ${a} and ${b}`,
      value: cellWords(a, b)[cell],
      removal: { agreement: undefined },
    },
  ],
  queue: (id, names) => [{ name: "Queue", value: nameOf(id, names?.queues), removal: { queue: undefined } }],
  common: () => [{ name: "Scope", value: "Every method has a verdict", removal: { common: undefined } }],
  search: (value) => [{ name: "Text", value, removal: { search: undefined } }],
};

export function chipsOf(filter: CaseFilter, names: Names): Chip[] {
  return (Object.keys(describers) as (keyof CaseFilter)[]).flatMap((field) =>
    filter[field] ? describers[field](filter[field] as never, names) : [],
  );
}

/** In blind mode one chip stands for every filter that could name a method or tell of another's labels. */
export function blindChipsOf(filter: CaseFilter, names: Names): Chip[] {
  const { queue, search, benchmarks, flags, standing, ...telling } = filter;
  const removal = Object.fromEntries(Object.keys(telling).map((field) => [field, undefined]));
  return [
    ...chipsOf({ queue, search, benchmarks, flags, standing }, names),
    ...(Object.values(telling).some(Boolean) ? [{ name: "Filters", value: "Hidden", removal }] : []),
  ];
}
