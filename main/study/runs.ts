import { Run } from "../debate/record";
import { UserError } from "../debate/UserError";
import { parseStored } from "./parseStored";
import type { Study } from "./Study";

export function listRuns(study: Study): Run[] {
  return study
    .column<string>("select data from run order by rowid")
    .map((data) => parseStored("a run", Run, data));
}

/** By id, name, or the start of an id or else of a name. */
export function findRun(study: Study, key: string): Run {
  const runs = listRuns(study);
  const [run, another] =
    [
      runs.filter(({ id, name }) => id === key || name === key),
      runs.filter(({ id }) => id.startsWith(key)),
      runs.filter(({ name }) => name.startsWith(key)),
    ].find((matches) => matches.length > 0) ?? [];
  if (run && !another) return run;
  throw new UserError(
    `"${key}" names no single run. The study has: ${runs.map(({ name }) => name).join("; ") || "none"}.`,
  );
}

/** A run that exists keeps its name and date. A new one gets a name that no other run has. */
export function putRun(study: Study, run: Run): Run {
  const runs = listRuns(study);
  const known = runs.find(({ id }) => id === run.id);
  const name = runs.some((other) => other.name === run.name)
    ? `${run.name} (${run.id.slice(0, 6)})`
    : run.name;
  const stored = known ? { ...known, spec: run.spec } : { ...run, name };
  study.run(
    "insert into run values (?, ?) on conflict do update set data = excluded.data",
    run.id,
    JSON.stringify(stored),
  );
  return stored;
}
