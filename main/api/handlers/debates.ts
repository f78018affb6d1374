import { z } from "zod";
import { type Question, questionId } from "../../debate/question";
import { CorrectionTarget } from "../../debate/record";
import { PREAMBLE_MARK } from "../../debate/transcript";
import { UserError } from "../../debate/UserError";
import { type AnswerFormat, answerKind } from "../../grading/answerFormat";
import { readAnswer } from "../../grading/readAnswer";
import { correctedQuestion, gradeRecord } from "../../moderation/gradeRecord";
import { ROLES } from "../../moderation/prefix";
import { readCall } from "../../study/calls";
import { addCorrection } from "../../study/corrections";
import { readDebate, seqOf } from "../../study/debates";
import { listModerators } from "../../study/methods";
import { addQuestions, readQuestion } from "../../study/questions";
import { findRun } from "../../study/runs";
import { debateView } from "../debateView";
import { procedure } from "../procedure";
import { planRuns } from "../runs/planRun";
import { record } from "../runs/record";
import { recordBranch } from "../runs/recordBranch";
import { Hardware, RunSetup } from "../setup";

const Debate = z.object({ debate: z.string() });

/** `round` records one more round; `all` goes on to the end. */
const Pace = z.enum(["round", "all"]).default("all");

const AskedQuestion = z.object({
  text: z.string().trim().min(1, "Write a question."),
  choices: z.array(z.string().trim().min(1, "An option is empty.")).min(2).max(26).nullish(),
  gold: z.string().trim().nullish(),
});

function readTyped(answer: string, format: AnswerFormat): string {
  const read = readAnswer(answer, format);
  if (read !== null) return read;
  const expected = { choice: "one of the options", yesno: "yes or no", open: "an answer" }[format.kind];
  throw new UserError(`"${answer}" cannot be read as ${expected}.`);
}

export const debates = {
  "debate.get": procedure(Debate, ({ open, study, drafts }, { debate }) => {
    const stored = readDebate(study, seqOf(study, debate));
    const methods = open.methods([stored]);
    return {
      ...debateView(stored, findRun(study, stored.runId), methods, listModerators(study)),
      drafts: drafts.of(debate),
    };
  }),

  /** A turn's or a moderator's call, with its exact prompt. */
  "debate.call": procedure(
    Debate.extend({
      at: z.union([
        z.object({ round: z.number(), debater: z.number() }),
        z.object({ moderator: z.string(), role: z.enum(ROLES), step: z.number() }),
      ]),
    }),
    ({ study }, { debate, at }) => {
      const seq = seqOf(study, debate);
      const call = readCall(study, seq, at);
      if (!call) throw new UserError("That call has not been made.");
      const { spec } = findRun(study, readDebate(study, seq).runId);
      const preamble = spec.kind === "imported" ? spec.preamble : null;
      if (preamble === null || !Array.isArray(call.prompt)) return call;
      const prompt = call.prompt.map(({ role, content }) => ({
        role,
        content: content.replaceAll(PREAMBLE_MARK, () => preamble),
      }));
      return { ...call, prompt };
    },
  ),

  /** Starts a debate on a new question. The job's `subject` becomes the debate's id once the models are found. */
  "debate.ask": procedure(
    z.object({ question: AskedQuestion, setup: RunSetup, pace: Pace }),
    (engine, input) => {
      const { study } = engine;
      const { text, choices = null, gold } = input.question;
      const format = { kind: answerKind(gold || null, choices), choices };
      const id = questionId(text, choices);
      const asked: Question = {
        ...{ id, text, ...format, gold: gold ? readTyped(gold, format) : null },
        ...{ benchmark: "asked", split: null, subject: null },
      };
      return engine.jobs.start({ kind: "ask", title: text.slice(0, 120) }, async (control) => {
        const known = readQuestion(study, id);
        const question = known ? { ...known, gold: asked.gold, kind: asked.kind } : asked;
        await study.writeWhenFree(() => addQuestions(study, [question], engine.now()), control.signal);
        const seqs = await planRuns(engine, input.setup, { questions: [asked], repeats: 1 }, control);
        for (const seq of seqs) control.update({ subject: readDebate(study, seq).id });
        const untilRound = input.pace === "round" ? 0 : undefined;
        return record(engine, seqs, { hardware: input.setup.hardware, untilRound }, control);
      });
    },
  ),

  /** Goes on with a debate that is still open. On a branch, it also replays the moderators that have yet to hear it. */
  "debate.continue": procedure(
    Debate.extend({ pace: Pace, hardware: Hardware.default({}) }),
    (engine, input) => {
      const seq = seqOf(engine.study, input.debate);
      const stored = readDebate(engine.study, seq);
      const { status, question, branch } = stored;
      if (status !== "open" && !branch)
        throw new UserError("This debate has ended. Extend its run to record more rounds.");
      const untilRound = input.pace === "round" ? gradeRecord(stored).rounds.length : undefined;
      const about = {
        kind: "ask",
        title: question.text?.slice(0, 120) ?? "Debate",
        subject: input.debate,
      } as const;
      const how = { hardware: input.hardware, untilRound };
      return engine.jobs.start(about, (control) =>
        branch ? recordBranch(engine, seq, how, control) : record(engine, [seq], how, control),
      );
    },
  ),

  /** A null answer says that there is none; `revert` goes back to what the grader or the file gave. */
  "debate.correct": procedure(
    Debate.extend({
      target: CorrectionTarget,
      answer: z.string().nullable().default(null),
      revert: z.boolean().optional(),
      author: z.string().trim().min(1, "A correction needs its author's name."),
    }),
    (engine, { debate, target, answer, revert, author }) => {
      const { study } = engine;
      const seq = seqOf(study, debate);
      if (target.kind !== "gold" && !readCall(study, seq, target))
        throw new UserError("There is no such reply to correct.");
      const stored = readDebate(study, seq);
      const question = correctedQuestion(stored);
      const format = target.kind === "gold" ? stored.question : question;
      const read = answer === null || revert ? null : readTyped(answer, format);
      const correction = { target, answer: read, revert, author, at: engine.now() };
      const on = target.kind === "gold" ? null : seq;
      return study.writeWhenFree(() => addCorrection(study, question.id, on, correction));
    },
  ),
};
