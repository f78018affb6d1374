import { z } from "zod";
import { CaseFilter, filterCases, judgedIn } from "../../analysis/caseFilter";
import { exclusionOf, isRight } from "../../analysis/gradedDebate";
import { DEBATE_FLAGS, namesOf } from "../../analysis/measures";
import { readQuestion } from "../../study/questions";
import { findQueue } from "../../study/queues";
import { filterByLabels } from "../cases/filterByLabels";
import { casePool } from "../cases/pairRuns";
import type { OpenStudy } from "../OpenStudy";
import { procedure } from "../procedure";

const Filtered = z.object({ filter: CaseFilter.default({}) });
const SNIPPET_LENGTH = 240;

export async function findCases(open: OpenStudy, filter: CaseFilter) {
  const all = await open.grades.all();
  const found = filter.search ? await open.search(filter.search) : null;
  const inScope = (await casePool(open, filter)).filter(({ seq }) => found?.has(seq) ?? true);
  const labelled = await filterByLabels(open, inScope, filter);
  return filterCases(labelled, filter, (method) => open.verdicts.of(open.method(all, method)));
}

export const cases = {
  /** One page of the debates that pass a filter, each with the outcomes of `methods`. */
  "cases.list": procedure(
    Filtered.extend({
      offset: z.number().int().min(0).default(0),
      limit: z.number().int().min(0).max(1000).default(100),
      methods: z.array(z.string()).default([]),
      /** Whose labels each row shows. */
      author: z.string().optional(),
    }),
    async ({ open, study }, { filter, offset, limit, methods, author }) => {
      const debates = await findCases(open, filter);
      const shown = open.methods(await open.grades.all()).filter(({ name }) => methods.includes(name));
      const verdicts = shown.map((method) => ({ method: method.name, verdictOf: open.verdicts.of(method) }));
      const method = judgedIn(filter.queue ? findQueue(study, filter.queue).filter : filter);
      const labels = author === undefined ? null : open.labels.all();
      const items = debates.slice(offset, offset + limit).map((debate) => {
        const { id, runId, benchmark, origin, status } = debate;
        const codes = labels?.get(debate.seq)?.codes({ author, method });
        return {
          ...{ id, runId, benchmark, origin, status },
          exclusion: exclusionOf(debate),
          question: readQuestion(study, debate.questionId)?.text?.slice(0, SNIPPET_LENGTH) ?? null,
          strip: debate.rounds.map((replies) =>
            replies.map(({ debater, answer, spelling, finish }) => ({
              ...{ debater, answer, finish },
              right: debate.hasGold ? isRight(debate, { answer, spelling }) : null,
            })),
          ),
          flags: namesOf(DEBATE_FLAGS).filter((flag) => DEBATE_FLAGS[flag](debate)),
          /** Null: not looked at. */
          codes: codes ? [...codes] : null,
          outcomes: verdicts.map(({ method, verdictOf }) => ({
            method,
            outcome: verdictOf(debate)?.outcome ?? null,
          })),
        };
      });
      return { total: debates.length, items };
    },
  ),

  /** Where a debate stands among those that pass a filter. `index` is null if it is not among them. */
  "cases.around": procedure(
    Filtered.extend({ debate: z.string().nullish() }),
    async ({ open }, { filter, debate }) => {
      const debates = await findCases(open, filter);
      const index = debates.findIndex(({ id }) => id === debate);
      return {
        total: debates.length,
        index: index < 0 ? null : index,
        previous: debates[index - 1]?.id ?? null,
        next: debates[index + 1]?.id ?? null,
      };
    },
  ),
};
