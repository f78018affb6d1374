import { formatCount } from "../../analysis/figureText";
import { UserError } from "../../debate/UserError";
import { webPage } from "../../formats/output/webPage";
import { readCodebook } from "../../study/codebook";
import { readDebate } from "../../study/debates";
import { listModerators } from "../../study/methods";
import { listQueues } from "../../study/queues";
import { listRuns } from "../../study/runs";
import { debateView } from "../debateView";
import { type Source, tallied, type Writer } from "./exporter";

/** A browser holds the whole page in memory. */
const MOST_CASES = 2000;

const named = ({ id, name }: { id: string; name: string }) => ({ id, name });

const headOf = ({ open: { study }, filter }: Source) => ({
  study: study.name,
  filter,
  queues: listQueues(study)
    .filter(({ id }) => id === filter.queue)
    .map(named),
  codebook: readCodebook(study).filter(({ code }) => code === (filter.label ?? filter.agreement)?.code),
  runs: listRuns(study)
    .filter(({ id }) => filter.runs?.includes(id))
    .map(named),
  moderators: listModerators(study)
    .filter(({ id }) => id === filter.calibration?.moderator)
    .map(named),
});

async function* casesOf({ open, debates }: Source, tally: () => void) {
  const methods = open.methods(await open.grades.all());
  const [runs, moderators] = [listRuns(open.study), listModerators(open.study)];
  for (const { seq, runId } of tallied(debates, tally)) {
    const [record, run] = [readDebate(open.study, seq), runs.find(({ id }) => id === runId)];
    if (!run) continue;
    const said = record.decisions.map(({ moderator, role, step, call }) => ({
      moderator,
      role,
      step,
      text: call.text,
    }));
    yield { ...debateView(record, run, methods, moderators), drafts: [], said };
  }
}

export type PageHead = ReturnType<typeof headOf>;
export type PageCase = ReturnType<typeof casesOf> extends AsyncIterable<infer Case> ? Case : never;

export const casePage: Writer = (source, tally) => {
  const { length } = source.debates;
  if (length === 0) throw new UserError("No debate matches, so the page would be empty.");
  if (length > MOST_CASES)
    throw new UserError(
      `A page holds up to ${formatCount(MOST_CASES, "debate")}, and ${formatCount(length, "debate")} match. Narrow the filter.`,
    );
  async function* data() {
    yield headOf(source);
    yield* casesOf(source, tally);
  }
  return webPage(`${source.open.study.name} · ${formatCount(length, "debate")} · Moot`, data());
};
