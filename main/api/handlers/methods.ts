import { z } from "zod";
import { Scope } from "../../analysis/caseFilter";
import { describeCompared } from "../../analysis/table";
import { ANSWER_RULES, Method, STOP_RULES } from "../../moderation/method";
import { isBuiltIn } from "../../moderation/namedMethods";
import { listMethods, putMethod, removeMethod } from "../../study/methods";
import { checkBenchmarks } from "../checkBenchmarks";
import { procedure } from "../procedure";
import { addMethods } from "../runs/addMethods";
import { identifyModerator } from "../runs/identify";
import { replay, replayable, sampleDebates } from "../runs/replay";
import { Hardware, ModeratorSetup, WorkScope } from "../setup";

const describeRule = ({ title, params }: (typeof STOP_RULES | typeof ANSWER_RULES)[number]) => ({
  rule: params.shape.rule.value,
  title,
  params: Object.keys(params.shape).filter((key) => key !== "rule"),
});

export const methods = {
  /** The parts that a method is composed from. */
  "methods.rules": procedure(z.object({}), () => ({
    stop: STOP_RULES.map(describeRule),
    answer: ANSWER_RULES.map(describeRule),
  })),

  "methods.list": procedure(z.object({}), async ({ open }) =>
    open.methods(await open.grades.all()).map((method) => ({
      name: method.name,
      description: describeCompared(method),
      builtIn: isBuiltIn(method.name),
      method: "stop" in method ? method : null,
    })),
  ),

  /** Stores a composed method. If it needs model calls that were never made, `methods.replay` makes them. */
  "methods.add": procedure(z.object({ method: Method }), ({ study }, { method }) =>
    study.writeWhenFree(() => putMethod(study, method)),
  ),

  "methods.remove": procedure(z.object({ name: z.string() }), ({ study }, { name }) =>
    study.writeWhenFree(() => removeMethod(study, name)),
  ),

  "methods.replayable": procedure(z.object({ scope: Scope.default({}) }), (engine, { scope }) =>
    replayable(engine, scope),
  ),

  /**
   * Adds the named methods and makes their model calls. With no names: the moderator's own method, or,
   * with no moderator either, whatever the study's methods still lack.
   */
  "methods.replay": procedure(
    z.object({
      methods: z.array(z.string()).optional(),
      moderator: ModeratorSetup.optional(),
      name: Method.shape.name.optional(),
      scope: WorkScope,
      /** Only the debates on this many questions. */
      sample: z.number().int().min(1).optional(),
      hardware: Hardware.default({}),
    }),
    (engine, input) => {
      const { open, study } = engine;
      const title = `Replay ${input.name ?? input.methods?.join(", ") ?? (input.moderator ? "a moderator" : "all methods")}`;
      return engine.jobs.start({ kind: "replay", title }, async (control) => {
        await checkBenchmarks(open, input.scope);
        const moderator = input.moderator && (await identifyModerator(engine, input.moderator, control));
        const imported = (await open.select(input.scope)).some(({ origin }) => origin === "imported");
        const order = { names: input.methods, name: input.name, moderator, baselinesOnModerator: imported };
        const chosen =
          moderator || input.methods
            ? await study.writeWhenFree(() => addMethods(study, order), control.signal)
            : listMethods(study);
        const only = input.sample ? await sampleDebates(engine, input.scope, input.sample) : undefined;
        return replay(engine, chosen, { ...input, only }, control);
      });
    },
  ),
};
