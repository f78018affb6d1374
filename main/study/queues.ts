import { UserError } from "../debate/UserError";
import { Queue } from "../labels/queue";
import { parseStored } from "./parseStored";
import type { Study } from "./Study";

export const listQueues = (study: Study): Queue[] =>
  study
    .column<string>("select data from queue order by rowid")
    .map((data) => parseStored("a queue", Queue, data));

export function findQueue(study: Study, id: string): Queue {
  const [data] = study.column<string>("select data from queue where id = ?", id);
  if (data === undefined) throw new UserError("The study no longer has that queue.");
  return parseStored("a queue", Queue, data);
}

/** False if the study had it. */
export const putQueue = (study: Study, queue: Queue): boolean =>
  study.run("insert or ignore into queue values (?, ?)", queue.id, JSON.stringify(queue)).changes > 0;

/** The labels that were given in it stay. */
export function removeQueue(study: Study, id: string): void {
  study.run("delete from queue where id = ?", id);
}
