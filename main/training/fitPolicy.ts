import type { CurvePoint } from "../moderation/card";
import { ANSWER_NAMES, oddsOf, STOP_NAMES, type Weights, weightsOf } from "../moderation/policy/policy";
import { Adam } from "./Adam";
import { type Exercise, exercisesOf, type TrainingDebate } from "./exercises";
import { advantages, type Group, grpoObjective, logProbability, type Rollout } from "./grpo";
import type { PolicySettings } from "./policySettings";
import { totalOf } from "./reward";
import { scoreMethod } from "./scoreMethod";
import { seededRandom } from "./seededRandom";
import { Tally } from "./Tally";

/** Where training starts, and what it falls back on where a study says little: the majority, once all agree. */
const untrainedWeights = () =>
  weightsOf({
    weights: {
      answer: { support: 1.5, supportNow: 0.5 },
      stop: { baseline: -1.5, unanimous: 3, depth: 1.5 },
    },
  });

const CURVE_POINTS = 50;
/** The stop weights are few and their signal is faint, so they are held more loosely. */
const STOP_UNIT = 5;

/** One over each feature's spread, so that one learning rate and one decay suit them all. */
function answerUnits(debates: readonly TrainingDebate[]): Float64Array {
  const rows = debates.flatMap(({ states }) =>
    states.flatMap(({ answerFeatures }) => (answerFeatures.length > 1 ? answerFeatures : [])),
  );
  return Float64Array.from(ANSWER_NAMES, (_, column) => {
    const squares = rows.reduce((sum, row) => sum + (row[column] ?? 0) ** 2, 0);
    return 1 / (Math.sqrt(squares / (rows.length || 1)) + 0.05);
  });
}

/** Every exercise once, in a new order each time round. */
function* shuffled(exercises: readonly Exercise[], random: () => number): Generator<Exercise, never> {
  for (;;) {
    const drawn = exercises.map((exercise) => ({ exercise, key: random() })).sort((a, b) => a.key - b.key);
    for (const { exercise } of drawn) yield exercise;
  }
}

/**
 * Trains by GRPO. Yields after every step, with a point of the curves when one is due.
 * `heldOut` is only measured: nothing is chosen on it.
 */
export function* fitPolicy(
  training: readonly TrainingDebate[],
  heldOut: readonly TrainingDebate[],
  settings: PolicySettings,
): Generator<CurvePoint | null, Weights> {
  const { steps, batchSize, groupSize, updates, learningRate, kl } = settings;
  const random = seededRandom(settings.seed);
  const exercises = training.flatMap((debate) => exercisesOf(debate, settings));
  const queue = shuffled(exercises, random);
  const [weights, reference] = [untrainedWeights(), untrainedWeights()];
  const units = { answer: answerUnits(training), stop: new Float64Array(STOP_NAMES.length).fill(STOP_UNIT) };
  const heads = (["answer", "stop"] as const).map((head) => ({
    head,
    adam: new Adam(weights[head], units[head]),
  }));
  const decay = settings.decay / exercises.length;
  let tally = new Tally();

  const sample = ({ states, roll }: Exercise): Group => {
    const odds = states.map((state) => oddsOf(weights, state));
    const referenceOdds = kl > 0 ? states.map((state) => oddsOf(reference, state)) : null;
    const rollouts: Rollout[] = [];
    while (rollouts.length < groupSize) rollouts.push(roll(odds, random));
    const rewards = rollouts.map(({ reward }) => totalOf(reward));
    tally.add(rollouts, rewards);
    const gains = advantages(rewards);
    const samples = rollouts.map(({ moves }, index) => ({
      moves,
      advantage: gains[index] ?? 0,
      sampledLogP: logProbability(moves, odds),
      referenceLogP: referenceOdds ? logProbability(moves, referenceOdds) : 0,
    }));
    return { states, samples };
  };

  for (let step = 1; step <= steps; step++) {
    const groups = Array.from({ length: batchSize }, () => sample(queue.next().value));
    for (let update = 0; update < updates; update++) {
      const { gradient } = grpoObjective(weights, groups, settings);
      for (const { head, adam } of heads) {
        const pull = (at: number) =>
          (decay * ((weights[head][at] ?? 0) - (reference[head][at] ?? 0))) / (units[head][at] ?? 1) ** 2;
        // The rate falls to nothing, so that the last batches leave no noise in the weights.
        adam.climb(
          gradient[head].map((slope, at) => slope - pull(at)),
          learningRate * (1 - (step - 1) / steps),
        );
      }
    }
    // Most is learnt in the first steps, so the points lie closer there.
    const spacing = Math.min(2 ** Math.floor(Math.log2(step)), Math.ceil(steps / CURVE_POINTS));
    if (step % spacing !== 0 && step < steps) yield null;
    else {
      yield tally.point(step, heldOut.length ? scoreMethod(heldOut, weights).accuracy : null);
      tally = new Tally();
    }
  }
  return weights;
}
