import { z } from "zod";
import { formatCount } from "../../analysis/figureText";
import { UserError } from "../../debate/UserError";
import { checkQuestionSets, defaultQuestions, listQuestions, readQuestion } from "../../study/questions";
import { findRun } from "../../study/runs";
import { procedure } from "../procedure";
import { planRun, planRuns } from "../runs/planRun";
import { record } from "../runs/record";
import { DEFAULT_SETTINGS, Hardware, MaxRound, ModeratorSettings, RunSetup } from "../setup";

export const runs = {
  /** What a form starts from, and what the `paper` preset changes. */
  "runs.defaults": procedure(z.object({}), () => ({
    debate: DEFAULT_SETTINGS,
    moderator: ModeratorSettings.parse({}),
    paper: { debate: { temperature: 0 }, moderator: { constrained: false } },
  })),

  /** Records the debates that are missing. `repeats` makes one run for each of that many seeds. */
  "runs.start": procedure(
    z.object({
      setup: RunSetup,
      benchmarks: z.array(z.string()).optional(),
      repeats: z.number().int().min(1).max(100).default(1),
    }),
    (engine, { setup, benchmarks, repeats }) => {
      const { study } = engine;
      checkQuestionSets(study, benchmarks);
      const questions = (benchmarks ? listQuestions(study, benchmarks) : defaultQuestions(study)).filter(
        ({ text }) => text !== null,
      );
      if (questions.length === 0)
        throw new UserError("The study has no questions to debate. Add some first.");
      return engine.jobs.start(
        { kind: "run", title: `Debate ${formatCount(questions.length, "question")}` },
        async (control) =>
          record(engine, await planRuns(engine, setup, { questions, repeats }, control), setup, control),
      );
    },
  ),

  /** Finishes a run's open debates. `maxRound` extends all of them, those that a moderator had ended too. */
  "runs.resume": procedure(
    z.object({ run: z.string(), maxRound: MaxRound.optional(), hardware: Hardware.default({}) }),
    (engine, { run: key, maxRound, hardware }) => {
      const { open, study } = engine;
      const { id, name, spec, createdAt } = findRun(study, key);
      if (spec.kind !== "recorded")
        throw new UserError(`${name} was not recorded by Moot, so it cannot go on here.`);
      return engine.jobs.start({ kind: "run", title: name, subject: id }, async (control) => {
        const debates = await open.select({ runs: [id] });
        if (maxRound !== undefined) {
          const live = spec.live && { ...spec.live, stopEarly: false };
          const questions = debates.flatMap(({ questionId }) => readQuestion(study, questionId) ?? []);
          const plan = { ...spec, live, horizon: maxRound, createdAt };
          await study.writeWhenFree(() => planRun(study, plan, questions), control.signal);
        }
        return record(
          engine,
          debates.map(({ seq }) => seq),
          { hardware },
          control,
        );
      });
    },
  ),
};
