import { basename } from "node:path";
import { z } from "zod";
import { compareRuns } from "../../analysis/compareRuns";
import { formatCount } from "../../analysis/figureText";
import { runDifferences } from "../../analysis/runDifferences";
import type { Run } from "../../debate/record";
import { UserError } from "../../debate/UserError";
import { modelsIn, readSpecification } from "../../formats/runSpecification";
import { pairRuns } from "../cases/pairRuns";
import { NO_CALLS } from "../Jobs";
import { procedure } from "../procedure";
import { runName } from "../runs/planRun";
import { fetchedBy, findModels, planSpecification } from "../runs/planSpecification";
import { record } from "../runs/record";
import { SomeRefused } from "../runs/refusalMessage";
import { replay } from "../runs/replay";
import { Hardware, ModelRef } from "../setup";
import { sentences } from "../wording";

const SpecFile = z.object({ file: z.string() });

export const experiments = {
  /** Two runs on the questions that both debated. `differences` is null where one was recorded elsewhere. */
  "compare.runs": procedure(
    z.object({ a: z.string(), b: z.string(), benchmarks: z.array(z.string()).optional() }),
    async ({ open }, input) => {
      const { a, b, pairs, unpaired } = await pairRuns(open, input, input.benchmarks);
      const methods = open
        .methods(pairs.flat())
        .map((method) => ({ name: method.name, verdictOf: open.verdicts.of(method) }));
      const sideOf = ({ spec }: Run, side: 0 | 1) =>
        spec.kind === "recorded" && {
          protocol: spec.protocol,
          lastRound: pairs.reduce((most, pair) => Math.max(most, pair[side].horizon), 0),
        };
      const [first, second] = [sideOf(a, 0), sideOf(b, 1)];
      return {
        a: { id: a.id, name: a.name, unpaired: unpaired.a },
        b: { id: b.id, name: b.name, unpaired: unpaired.b },
        pairs: pairs.length,
        /** The pairs in which a debate was stopped before its horizon. */
        censored: pairs.filter((pair) => pair.some(({ status }) => status === "stopped")).length,
        tokensEstimated: pairs.some((pair) => pair.some((debate) => debate.tokensEstimated)),
        differences: first && second ? runDifferences(first, second) : null,
        methods: compareRuns(pairs, methods),
      };
    },
  ),

  /** What running a specification would take. */
  "spec.preview": procedure(SpecFile, async (engine, { file }) => {
    const spec = await readSpecification(engine.files.path(file, "read"));
    const { library } = await engine.models();
    const models = modelsIn(spec).map(async (model) => ({
      ...model,
      source: fetchedBy(model),
      here: await library.require(model).then(
        () => true,
        () => false,
      ),
    }));
    return {
      name: runName(spec.protocol),
      questions: spec.questions.length,
      benchmarks: [...new Set(spec.questions.map(({ benchmark }) => benchmark))],
      maxRound: spec.maxRound,
      methods: [
        ...new Set([...(spec.live ? [spec.live.method] : []), ...spec.methods].map(({ name }) => name)),
      ],
      models: await Promise.all(models),
    };
  }),

  /** Records a specification's run and replays its methods. `models` offers files for those that no name fetches. */
  "spec.run": procedure(
    SpecFile.extend({ models: z.array(ModelRef).default([]), hardware: Hardware.default({}) }),
    async (engine, { file, models, hardware }) => {
      const { study } = engine;
      const path = engine.files.path(file, "read");
      const spec = await readSpecification(path);
      return engine.jobs.start({ kind: "run", title: `Run ${basename(path)}` }, async (control) => {
        await findModels(engine, spec, models, control);
        const { run, seqs, methods, goldConflicts } = await planSpecification(study, spec, engine.now());
        // A refused debate fails the job only at the end, so that the others get their verdicts.
        const refusals: string[] = [];
        const goOn = (error: unknown) => {
          if (!(error instanceof SomeRefused)) throw error;
          refusals.push(error.message);
          return "";
        };
        const recorded = await record(engine, seqs, { hardware }, control).catch(goOn);
        // The replay's closing sentence reports its own calls.
        control.update({ calls: NO_CALLS });
        const outcome = sentences(
          `Run ${run}.`,
          recorded,
          methods.length > 0 &&
            (await replay(engine, methods, { scope: { runs: [run] }, hardware }, control).catch(goOn)),
          goldConflicts > 0 &&
            `On ${formatCount(goldConflicts, "question")} the gold answer differs from the study's, which stands.`,
        );
        if (refusals.length > 0) throw new UserError([...refusals, outcome].join("\n"));
        return outcome;
      });
    },
  ),
};
