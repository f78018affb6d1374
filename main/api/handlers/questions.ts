import { z } from "zod";
import { formatCount, formatNumber } from "../../analysis/figureText";
import { UserError } from "../../debate/UserError";
import { QuestionMapping } from "../../formats/questions/questionMapping";
import { grade } from "../../grading/grade";
import { addQuestions, checkQuestionSets, listQuestions, removeUndebated } from "../../study/questions";
import { QuestionOrder, readSources } from "../imports/readSources";
import { procedure } from "../procedure";
import { sentences } from "../wording";

const Scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: "must be text, a number or a boolean",
});

const GradeLine = z.object({
  gold: Scalar,
  prediction: Scalar.nullable().transform((prediction) => String(prediction ?? "")),
  choices: z.array(Scalar.transform(String)).nullish(),
});

export const questions = {
  "questions.benchmarks": procedure(z.object({}), async () => {
    const { BENCHMARKS, setName } = await import("../../formats/benchmarks/benchmarks");
    return BENCHMARKS.map(({ parts: _, ...about }) => ({
      ...about,
      /** The question set that each split joins. */
      sets: Object.fromEntries(about.splits.map((split) => [split, setName({ name: about.name, split })])),
    }));
  }),

  /** How a file's columns would become questions, and what stands in the way. */
  "questions.preview": procedure(
    z.object({ file: z.string(), mapping: QuestionMapping.default({}) }),
    async ({ files }, { file, mapping }) => {
      const { previewQuestions } = await import("../../formats/questions/previewQuestions");
      return previewQuestions(files.path(file, "read"), mapping);
    },
  ),

  /** With `list`, the job comes to hold the questions that it read: a pipe could not be read again. */
  "questions.add": procedure(QuestionOrder.extend({ list: z.boolean().default(false) }), (engine, order) => {
    const { study } = engine;
    return engine.jobs.start({ kind: "questions", title: "Add questions" }, async (control) => {
      const read = await readSources(engine.files, order, control);
      control.signal.throwIfAborted();
      const { added, known, repeated, goldChanged } = await study.writeWhenFree(
        () => addQuestions(study, read, engine.now()),
        control.signal,
      );
      if (order.list) control.update({ questions: read });
      const withoutGold = read.filter(({ gold }) => gold === null).length;
      const sets = [...new Set(read.map(({ benchmark }) => benchmark))];
      return sentences(
        `Added ${formatCount(added, "question")}.`,
        known > 0 && `The study already had ${formatNumber(known)}.`,
        repeated > 0 && `${formatCount(repeated, "repeat")} counted once.`,
        goldChanged > 0 &&
          `${formatCount(goldChanged, "gold answer")} changed; the earlier ones stay on record.`,
        withoutGold > 0 &&
          `${formatCount(withoutGold, "question")} without a gold answer will stay out of accuracy.`,
        sets.length > 0 && `Grouped under ${sets.join(", ")}.`,
      );
    });
  }),

  "questions.remove": procedure(z.object({ sets: z.array(z.string()).min(1) }), ({ study, jobs }, { sets }) =>
    study.writeWhenFree(() => {
      // A run chooses its questions before it fetches its models, and plans their debates after.
      if (
        jobs.list().some(({ kind, state, runs }) => kind === "run" && state !== "done" && runs.length === 0)
      )
        throw new UserError("A run has yet to take its questions. Let it begin, or dismiss it, first.");
      checkQuestionSets(study, sets);
      const removed = sets.reduce((sum, name) => sum + removeUndebated(study, name), 0);
      const kept = listQuestions(study, sets).length;
      return sentences(
        `Removed ${formatCount(removed, "question")}.`,
        kept > 0 && `Kept ${formatNumber(kept)}, for the debates on them.`,
      );
    }),
  ),

  /** Grades each line of a file, with no study. */
  "questions.grade": procedure(z.object({ file: z.string() }), async ({ files }, { file }) => {
    const { readJsonLines } = await import("../../formats/readJsonLines");
    return (await readJsonLines(files.path(file, "read"), GradeLine)).map(grade);
  }),
};
