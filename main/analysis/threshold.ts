import type { Method } from "../moderation/method";
import { moderated } from "../moderation/namedMethods";
import { consultationKey } from "../moderation/prefix";
import { CALIBRATION_BINS } from "./figureText";
import { etaOf, type GradedDebate, isTrainedOn } from "./gradedDebate";
import { countedVerdict, isValidation, type Verdict } from "./verdict";

const STEPS = 100;

export function thresholdMethod(moderator: string, threshold: number, name: string): Method {
  return { name, ...moderated(moderator), stop: { rule: "moderator", moderator, threshold } };
}

const pStopAt = (debate: GradedDebate, moderator: string, step: number) =>
  debate.opinions[consultationKey({ moderator, role: "decide", step })]?.pStop ?? null;

/** Accuracy and cost at every hundredth, and the threshold that the validation questions favour. */
export function sweepThreshold(debates: readonly GradedDebate[], moderator: string) {
  const points = Array.from({ length: STEPS + 1 }, (_, step) => ({
    method: thresholdMethod(moderator, step / STEPS, "sweep"),
    threshold: step / STEPS,
    all: { n: 0, right: 0, misAggregated: 0, tokens: 0, rounds: 0 },
    validation: { n: 0, right: 0, tokens: 0 },
  }));

  for (const debate of debates) {
    const validation = isValidation(debate.questionId);
    let verdict: Verdict | null = null;
    let holdsUpTo = -1;
    for (const point of points) {
      // A verdict stands until the threshold passes the P(STOP) at which it was given.
      if (point.threshold > holdsUpTo) {
        verdict = countedVerdict(point.method, debate);
        const pStop = verdict && pStopAt(debate, moderator, verdict.round);
        holdsUpTo = verdict ? (pStop !== null && pStop >= point.threshold ? pStop : 1) : -1;
      }
      if (!verdict) continue;
      for (const sums of validation ? [point.all, point.validation] : [point.all]) {
        sums.n++;
        sums.right += Number(verdict.right);
        sums.tokens += verdict.tokens;
      }
      point.all.rounds += verdict.round + 1;
      point.all.misAggregated += Number(verdict.outcome === "mis-aggregated");
    }
  }

  const [best] = points
    .filter(({ all, validation }) => validation.n > 0 && all.n > validation.n)
    .sort(
      ({ validation: a }, { validation: b }) =>
        b.right / b.n - a.right / a.n || a.tokens / a.n - b.tokens / b.n,
    );
  const heldOut = best && {
    n: best.all.n - best.validation.n,
    right: best.all.right - best.validation.right,
  };
  return {
    points: points
      .filter(({ all }) => all.n > 0)
      .map(({ threshold, all }) => ({
        threshold,
        n: all.n,
        right: all.right,
        misAggregated: all.misAggregated,
        accuracy: all.right / all.n,
        meanTokens: all.tokens / all.n,
        meanRounds: all.rounds / all.n,
      })),
    /** Chosen on the validation questions; `accuracy` is on the others. */
    validated:
      best && heldOut
        ? {
            threshold: best.threshold,
            validationDebates: best.validation.n,
            ...heldOut,
            accuracy: heldOut.right / heldOut.n,
            meanTokens: (best.all.tokens - best.validation.tokens) / heldOut.n,
          }
        : null,
  };
}

/** Each round's P(STOP) beside η: whether some debater is right in that round. */
export function calibrationStates(debate: GradedDebate, moderator: string) {
  if (isTrainedOn(debate, [moderator])) return [];
  return debate.rounds.flatMap((replies, round) => {
    const pStop = pStopAt(debate, moderator, round);
    if (pStop === null) return [];
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(pStop * CALIBRATION_BINS));
    return [{ pStop, bin, eta: Number(etaOf(debate, replies)) }];
  });
}

export function calibrate(debates: readonly GradedDebate[], moderator: string) {
  const byDebate = debates.map((debate) => calibrationStates(debate, moderator));
  const states = byDebate.flat();
  const mean = (items: typeof states, value: (state: (typeof states)[number]) => number) =>
    items.reduce((sum, state) => sum + value(state), 0) / items.length;
  const bins = Array.from({ length: CALIBRATION_BINS }, (_, bin) => {
    const inside = states.filter((state) => state.bin === bin);
    return {
      bin,
      states: inside.length,
      debates: byDebate.filter((own) => own.some((state) => state.bin === bin)).length,
      meanPStop: mean(inside, ({ pStop }) => pStop),
      meanEta: mean(inside, ({ eta }) => eta),
    };
  }).filter((bin) => bin.states > 0);
  if (states.length === 0) return null;
  return {
    bins,
    states: states.length,
    brier: mean(states, ({ pStop, eta }) => (pStop - eta) ** 2),
    expectedError:
      bins.reduce((sum, bin) => sum + bin.states * Math.abs(bin.meanPStop - bin.meanEta), 0) / states.length,
  };
}
