import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { userInfo } from "node:os";
import { dirname } from "node:path";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { countFaults } from "../../analysis/measures";
import { UserError } from "../../debate/UserError";
import { writeWhole } from "../../formats/output/writeWhole";
import { listModerators } from "../../study/methods";
import { listBenchmarks } from "../../study/questions";
import { listRuns } from "../../study/runs";
import { saveCopy } from "../../study/saveCopy";
import { procedure } from "../procedure";
import { runCommand } from "../work/runCommand";

export const study = {
  "study.open": procedure(
    z.object({ file: z.string(), create: z.boolean().default(false) }),
    (engine, input) => engine.openStudy(engine.files.path(input.file, "write"), input.create),
  ),

  /** `file` is where the user's own copy of the demo lives. It is made on first use. */
  "study.openDemo": procedure(z.object({ file: z.string() }), async (engine, { file }) => {
    const path = engine.files.path(file, "write");
    const { demoPath } = engine.options;
    if (!existsSync(path)) {
      if (!demoPath || !existsSync(demoPath)) throw new UserError("This copy of Moot has no demo study.");
      await mkdir(dirname(path), { recursive: true });
      await writeWhole(path, [gunzipSync(await readFile(demoPath))]);
    }
    await engine.openStudy(path, false);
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
        command: runCommand(run, maxRound, moderators),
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
