import { moderatorsOf } from "../moderation/method";
import { type Consultation, consultationKey, type Given } from "../moderation/prefix";
import { type Ruling, replayMethod } from "../moderation/replayMethod";
import { formatAnswer } from "./figureText";
import { type GradedDebate, isRight } from "./gradedDebate";
import { describeCompared } from "./table";
import { type ComparedMethod, isOracle, judgeRuling, ruleOn, sawInTraining, type Verdict } from "./verdict";

export type Lane = ReturnType<typeof laneOf>;

/** One method along one debate's timeline. Without a gold answer, `right` and `verdict` are null. */
export function laneOf(method: ComparedMethod, debate: GradedDebate) {
  const replay = ruleOn(method, debate);
  const ruling = replay.state === "ruled" ? replay : null;
  const verdict = ruling && debate.hasGold ? judgeRuling(method, debate, ruling) : null;
  const marked = (given: Given) => ({
    answer: given.answer,
    right: debate.hasGold ? isRight(debate, given) : null,
  });
  const listener = !isOracle(method) && method.stop.rule === "moderator" ? method.stop.moderator : null;
  const alone = ruling?.proposed !== undefined;
  // An unruled method has gone on through every round, or up to the call that it waits for.
  const wentOnUntil = ruling?.round ?? (replay.state === "waiting" ? replay.call.step : debate.rounds.length);

  const steps = debate.rounds.map((_, round) => {
    const call: Consultation | null = listener ? { moderator: listener, role: "decide", step: round } : null;
    const opinion = call && debate.opinions[consultationKey(call)];
    const here =
      isOracle(method) || alone
        ? null
        : replayMethod({ ...method, stop: { rule: "round", round } }, debate, false);
    const decided =
      round < wentOnUntil ? "continue" : !ruling ? "pending" : round > ruling.round ? "after" : null;
    return {
      round,
      /** `forced`: the rounds ran out. `after`: the method had stopped by then. */
      decision: decided ?? (ruling?.forced ? ("forced" as const) : ("stop" as const)),
      /** What the moderator said, also after the method's stop. */
      said: opinion && call ? { call, ...opinion } : null,
      /** What the method would have answered, had it stopped here. */
      wouldAnswer: here?.state === "ruled" ? marked(here) : null,
    } as const;
  });

  return {
    name: method.name,
    description: describeCompared(method),
    moderators: isOracle(method) ? [] : moderatorsOf(method),
    state: replay.state,
    /** A single-agent baseline, which takes no part in the debate's rounds. */
    alone,
    steps,
    ruling: ruling && {
      ...marked(ruling),
      round: ruling.round,
      tie: ruling.tie,
      tokens: ruling.tokens,
      calls: ruling.consulted,
    },
    verdict,
    /** Its moderator was trained on this question, so the verdict enters no figure. */
    trainedOn: sawInTraining(method, debate),
    account: ruling && account(method, debate, ruling, verdict),
    hindsight: ruling && verdict && !alone ? hindsight(ruling, verdict, steps) : null,
  };
}

function account(
  method: ComparedMethod,
  debate: GradedDebate,
  ruling: Ruling,
  verdict: Verdict | null,
): string {
  const named = !isOracle(method) && method.stop.rule === "moderator" && /^(un)?trained$/.test(method.name);
  const who = named ? `the ${method.name} moderator` : method.name;
  const chose =
    ruling.answer === null
      ? "gave no answer"
      : `${ruling.tie ? "drew" : "chose"} ${formatAnswer(ruling.answer)}`;
  const tail = ruling.tie ? `${chose} from a tie` : chose;
  if (ruling.proposed) return `Working alone, ${who} ${tail}.`;

  const { firstRight } = debate;
  const wentOn = ruling.round > (firstRight ?? 0);
  const did = `${who} ${wentOn ? "went on to" : "stopped at"} round ${ruling.round} and ${tail}`;
  if (!verdict) return `With no gold answer to go by, ${did}.`;
  if (firstRight === null)
    return `No debater proposed the right answer; ${did}${verdict.right ? ", which is right" : ""}.`;
  const gold = debate.rounds[firstRight]?.find((reply) => isRight(debate, reply))?.answer;
  return `${gold} was ${verdict.covered ? "proposed in" : "not proposed until"} round ${firstRight}; ${did}.`;
}

/** What stopping later would have changed. */
function hindsight(
  ruling: Ruling,
  verdict: Verdict,
  steps: readonly { round: number; wouldAnswer: { answer: string | null; right: boolean | null } | null }[],
): string | null {
  const later = steps.slice(ruling.round + 1);
  if (later.length === 0 || later.some((step) => !step.wouldAnswer)) return null;
  const turned = later.find((step) => step.wouldAnswer?.right !== verdict.right);
  if (!turned) return `Stopping at any later round would have been ${verdict.right ? "right" : "wrong"} too.`;
  const answer = turned.wouldAnswer?.answer;
  const result =
    answer == null ? "no answer" : `${formatAnswer(answer)}, which is ${verdict.right ? "wrong" : "right"}`;
  return `Going on to round ${turned.round} would have given ${result}.`;
}
