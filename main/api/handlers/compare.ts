import { z } from "zod";
import { Scope } from "../../analysis/caseFilter";
import { exclusionOf, type StoredDebate } from "../../analysis/gradedDebate";
import { departures, notesOn, unverifiedNotes } from "../../analysis/notes";
import { Sample } from "../../analysis/Sample";
import { buildTable, versus } from "../../analysis/table";
import { calibrate, sweepThreshold } from "../../analysis/threshold";
import { isOracle } from "../../analysis/verdict";
import { moderatorsOf } from "../../moderation/method";
import { listModerators } from "../../study/methods";
import { listRuns } from "../../study/runs";
import type { OpenStudy } from "../OpenStudy";
import { procedure } from "../procedure";

const Scoped = z.object({ scope: Scope.default({}) });

const countedIn = async (open: OpenStudy, scope: Scope) =>
  (await open.select(scope)).filter((debate) => !exclusionOf(debate));

export const compare = {
  /** The figures of the screen and of `moot report`: pooled over the scope, and for each run × benchmark. */
  "compare.report": procedure(
    Scoped.extend({ reference: z.string().default("vote") }),
    async ({ open, study }, { scope, reference }) => {
      const debates = await open.select(scope);
      open.method(await open.grades.all(), reference);
      const [runs, moderators] = [listRuns(study), listModerators(study)];

      const tableOf = (own: readonly StoredDebate[]) => {
        const methods = open.methods(own);
        const table = buildTable(own, methods, open.verdicts, reference);
        const runIds = new Set(own.map(({ runId }) => runId));
        const heard = methods.flatMap((method, index) =>
          isOracle(method) || !table.methods[index]?.n ? [] : moderatorsOf(method),
        );
        return {
          ...table,
          notes: [...notesOn(table), ...unverifiedNotes(table, methods, moderators)],
          departures: departures(
            runs.filter(({ id }) => runIds.has(id)),
            moderators.filter(({ id }) => heard.includes(id)),
          ),
        };
      };

      const pooled = tableOf(debates);
      const groups = runs.flatMap(({ id, name, spec }) => {
        const own = spec.kind === "illustration" ? [] : debates.filter(({ runId }) => runId === id);
        return [...new Set(own.map(({ benchmark }) => benchmark))].map((benchmark) => {
          const members = own.filter((debate) => debate.benchmark === benchmark);
          return {
            run: id,
            runName: name,
            benchmark,
            ...(members.length === debates.length ? pooled : tableOf(members)),
          };
        });
      });
      return { ...pooled, groups };
    },
  ),

  /** Two methods on the debates that both have ruled on; null if there are none. */
  "compare.pair": procedure(
    Scoped.extend({ a: z.string(), b: z.string() }),
    async ({ open }, { scope, a, b }) => {
      const all = await open.grades.all();
      const sample = new Sample(await countedIn(open, scope));
      const column = (name: string) => sample.debates.map(open.verdicts.of(open.method(all, name)));
      const paired = sample.compare(column(a), column(b));
      return paired && versus(paired, paired.p);
    },
  ),

  /** A moderator at every P(STOP) threshold, and its calibration. */
  "compare.threshold": procedure(
    Scoped.extend({ moderator: z.string() }),
    async ({ open }, { scope, moderator }) => {
      const debates = await countedIn(open, scope);
      return { ...sweepThreshold(debates, moderator), calibration: calibrate(debates, moderator) };
    },
  ),
};
