import { basename } from "node:path";
import { z } from "zod";
import { formatCount } from "../../analysis/figureText";
import { UserError } from "../../debate/UserError";
import { ExternalDecision } from "../../moderation/externalDecision";
import { Method } from "../../moderation/method";
import { importDecisions } from "../imports/importDecisions";
import { QuestionSource, readSources } from "../imports/readSources";
import { procedure } from "../procedure";
import { sentences } from "../wording";

export const exchange = {
  /** What a dropped file holds. */
  "import.inspect": procedure(z.object({ file: z.string() }), async ({ files }, { file }) =>
    (await import("../imports/inspectFile")).inspectFile(files.path(file, "read")),
  ),

  /** Adds debates recorded elsewhere. `questions` gives the text that a debate-or-vote history lacks. */
  "import.debates": procedure(
    z.object({
      files: z.array(z.string()).min(1),
      questions: QuestionSource.optional(),
      name: z.string().trim().min(1).optional(),
    }),
    (engine, input) => {
      const { open, files } = engine;
      const paths = input.files.map((file) => files.path(file, "read"));
      const title = `Import ${paths.length === 1 ? basename(paths[0] ?? "") : formatCount(paths.length, "file")}`;
      return engine.jobs.start({ kind: "import", title }, async (control) => {
        const questions =
          input.questions && (await readSources(files, { sources: [input.questions], seed: 0 }, control));
        return open.grades.asJob(async () => {
          const report = await engine.runImport(
            { what: "debates", paths, questions, name: input.name },
            control,
          );
          await open.grades.all(control);
          return sentences(...report);
        });
      });
    },
  ),

  /** Adds a moderator that ran elsewhere, from its decisions on exported states. */
  "import.decisions": procedure(
    z.object({ file: z.string(), name: Method.shape.name }),
    (engine, { file, name }) => {
      const { open, study, files } = engine;
      const path = files.path(file, "read");
      return engine.jobs.start(
        { kind: "import", title: `Import the decisions of ${name}` },
        async (control) => {
          const { readJsonLines } = await import("../../formats/readJsonLines");
          const decisions = await readJsonLines(path, ExternalDecision);
          if (decisions.length === 0) throw new UserError(`${basename(path)} holds no decisions.`);
          const added = await importDecisions(study, name, decisions);
          await open.grades.all(control);
          const silent = decisions.filter(
            ({ decision, answer }) => decision === "STOP" && (answer ?? "") === "",
          );
          return sentences(
            `Added ${formatCount(added, "decision")} of ${name}.`,
            silent.length > 0 &&
              `${formatCount(silent.length, "STOP")} without an "answer" will count as wrong.`,
          );
        },
      );
    },
  ),
};
