import type { ModelIdentity } from "../../debate/call";
import type { Task } from "../../debate/progress";
import { protocolId } from "../../debate/protocol";
import { UserError } from "../../debate/UserError";
import { modelsIn, type RunSpecification } from "../../formats/runSpecification";
import { isEndpoint } from "../../inference/endpoint/Endpoint";
import type { Method } from "../../moderation/method";
import { putMethod, putModerator, underFreeName } from "../../study/methods";
import { addQuestions, putQuestion, readQuestion } from "../../study/questions";
import type { Study } from "../../study/Study";
import type { Engine } from "../Engine";
import { identifyModel } from "./identify";
import { planRun } from "./planRun";

const described = ({ name, sha256 }: ModelIdentity) => `${name} (SHA-256 ${sha256.slice(0, 12)}…)`;

/** An endpoint is never set up from a file: only the user says where text is sent. */
export const fetchedBy = ({ source }: ModelIdentity) => (isEndpoint(source) ? null : source);

/** Finds each model by its hash, or else fetches it by its name. `offered` are the refs that the user gave for them. */
export async function findModels(
  engine: Engine,
  spec: RunSpecification,
  offered: readonly string[],
  task: Task,
) {
  const { library } = await engine.models();
  const wanted = modelsIn(spec);
  for (const ref of offered) {
    const model = await identifyModel(engine, ref, task);
    if (!wanted.some(({ sha256 }) => sha256 === model.sha256))
      throw new UserError(
        `${described(model)} is not a model of this run, which has ${wanted.map(described).join(", ")}.`,
      );
  }
  for (const model of wanted) {
    await library.require(model).catch(async (absence: unknown) => {
      const source = fetchedBy(model);
      if (source === null) throw absence;
      const found = await identifyModel(engine, source, task);
      if (found.sha256 !== model.sha256)
        throw new UserError(
          `The run was recorded with ${described(model)}, but here that name is ${described(found)}. Add the original GGUF.`,
        );
    });
  }
}

/** Stores a specification's questions, methods and run, all or none. The study's own gold answers stand. */
export function planSpecification(study: Study, spec: RunSpecification, createdAt: string) {
  const { protocol } = spec;
  return study.writeWhenFree(() => {
    const asked = spec.questions.map(({ maxRound = spec.maxRound, ...question }) => ({ question, maxRound }));
    const questions = asked.map(({ question }) => question);
    addQuestions(
      study,
      questions.filter(({ id }) => !readQuestion(study, id)),
      createdAt,
    );
    const goldConflicts = questions.filter((question) => putQuestion(study, question) === "conflict").length;
    for (const moderator of spec.moderators) putModerator(study, moderator.name, moderator.spec);
    const live = spec.live && { ...spec.live, method: adopt(study, spec.live.method) };
    const methods = spec.methods.map((method) => adopt(study, method));
    const seqs = [...new Set(asked.map(({ maxRound }) => maxRound))].flatMap((horizon) =>
      planRun(
        study,
        { protocol, live, horizon, createdAt },
        asked.flatMap(({ question, maxRound }) => (maxRound === horizon ? question : [])),
      ),
    );
    return { run: protocolId(protocol), seqs, methods, goldConflicts };
  });
}

function adopt(study: Study, method: Method): Method {
  const named = underFreeName(study, method);
  putMethod(study, named);
  return named;
}
