import { z } from "zod";
import { LIMITS } from "../debate/limits";
import { Protocol, protocolId } from "../debate/protocol";
import { Question, questionId } from "../debate/question";
import { LiveModeration } from "../debate/record";
import { Method } from "../moderation/method";
import { Moderator } from "../moderation/moderator";
import { isObject } from "./parseJson";
import { describeIssue, problemsError } from "./problem";
import { readJsonObject } from "./readJsonObject";

export const SPECIFICATION_FORMAT = "moot-run";

const Round = z.number().int().min(0).max(LIMITS.lastRound);

const SpecifiedQuestion = Question.extend({
  text: z.string().min(1).max(LIMITS.characters),
  /** Where it differs from the run's. */
  maxRound: Round.optional(),
}).refine(
  ({ id, text, choices }) => id === questionId(text, choices),
  "its id is not that of its text and options",
);

/** All that a run needs on another machine. It names models by hash, and holds no path and no key. */
export const RunSpecification = z
  .strictObject({
    format: z.literal(SPECIFICATION_FORMAT),
    version: z.literal(1, "this Moot reads version 1"),
    /** The run's id, which guards the protocol against a slip of the hand. */
    id: z.string().optional(),
    protocol: Protocol.extend({
      debaters: z.array(Protocol.shape.debaters.element.strict()).min(2).max(8),
    }).strict(),
    maxRound: Round,
    live: LiveModeration.nullable(),
    methods: z.array(Method),
    moderators: z.array(Moderator),
    questions: z.array(SpecifiedQuestion).min(1),
  })
  .refine(
    ({ id, protocol }) => id === undefined || id === protocolId(protocol),
    'its protocol is not that of the run it names. To run it as edited, remove "id"',
  );
export type RunSpecification = z.infer<typeof RunSpecification>;

export const isSpecification = (value: unknown) => isObject(value) && value.format === SPECIFICATION_FORMAT;

export async function readSpecification(path: string): Promise<RunSpecification> {
  const value = await readJsonObject(path);
  if (!isSpecification(value))
    throw problemsError(path, [
      { cause: "this is no run specification. `moot export --what spec` writes one." },
    ]);
  const { data, error } = RunSpecification.safeParse(value);
  if (!data) throw problemsError(path, [{ cause: describeIssue(error) }]);
  return data;
}

/** Every model and adapter that it names, once each. */
export function modelsIn({ protocol, moderators }: RunSpecification) {
  const named = [
    ...protocol.debaters.map(({ model }) => model),
    ...moderators.flatMap(({ spec }) =>
      spec.kind === "model" ? [spec.model, spec.adapter ?? []].flat() : [],
    ),
  ];
  return [...new Map(named.map((model) => [model.sha256, model])).values()];
}
