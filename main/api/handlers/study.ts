import { userInfo } from "node:os";
import { z } from "zod";
import { countFaults } from "../../analysis/measures";
import { shippedPath } from "../../formats/shippedPath";
import { listModerators } from "../../study/methods";
import { listBenchmarks } from "../../study/questions";
import { listRuns } from "../../study/runs";
import { saveCopy } from "../../study/saveCopy";
import { demoCopy } from "../demoCopy";
import { procedure } from "../procedure";
import { commandLineOf } from "../runs/commandLineOf";

export const study = {
  "study.open": procedure(
    z.object({ file: z.string(), create: z.boolean().default(false) }),
    (engine, input) => engine.openStudy(engine.files.path(input.file, "write"), input.create),
  ),

  /** Opens the user's own copy, in `folder`. Returns the paths of the copies that it has just taken over from. */
  "study.openDemo": procedure(z.object({ folder: z.string() }), async (engine, { folder }) => {
    const { demoPath = shippedPath("fixtures/demo/demo.moot.gz") } = engine.options;
    const { path, earlier } = await demoCopy(demoPath, engine.files.path(folder, "write"), engine.now());
    await engine.openStudy(path, false);
    return { earlier };
  }),

  "study.saveCopy": procedure(z.object({ file: z.string() }), ({ study, files }, { file }) =>
    saveCopy(study, files.path(file, "write")),
  ),

  /** What the study holds, for pickers and lists. */
  "study.overview": procedure(z.object({}), async ({ open, study }) => {
    const debates = await open.grades.all();
    const moderators = listModerators(study).filter(({ spec }) => spec.kind !== "illustration");
    const runs = listRuns(study).map((run) => {
      const own = debates.filter(({ runId }) => runId === run.id);
      const maxRound = own.reduce((most, { horizon }) => Math.max(most, horizon), 0);
      const { truncated, overflow, failed } = countFaults(own);
      return {
        ...run,
        debates: own.length,
        open: own.filter(({ status }) => status === "open").length,
        stopped: own.filter(({ status }) => status === "stopped").length,
        turns: own.reduce((sum, { turns }) => sum + turns, 0),
        maxRound,
        command: commandLineOf(run, maxRound, moderators),
        benchmarks: [...new Set(own.map(({ benchmark }) => benchmark))],
        ...{ truncated, overflow, failed },
      };
    });
    return {
      name: study.name,
      readOnly: study.readOnly,
      /** The default author of corrections. */
      user: userInfo().username,
      debates: debates.length,
      runs,
      questionSets: listBenchmarks(study),
      /** Those that have debates. */
      benchmarks: [
        ...new Set(runs.flatMap((run) => (run.spec.kind === "illustration" ? [] : run.benchmarks))),
      ],
      methods: open.methods(debates).map(({ name }) => name),
      moderators,
      illustrations: debates.filter(({ origin }) => origin === "illustration").map(({ id }) => id),
    };
  }),
};
