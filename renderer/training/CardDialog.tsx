import { Save } from "lucide-react";
import type { Output } from "../../main/api/contract";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { Facts } from "../components/Facts";
import { Fold } from "../components/Fold";
import { formatCount, formatNumber, formatPercent } from "../components/format";
import { useEngine } from "../engine/useEngine";
import type { Overview } from "../runs/overview";
import { RawText } from "../text/RawText";
import { Curves } from "./Curves";
import { Effects } from "./Effects";
import { saveModerator } from "./moderatorFiles";
import { RewardTable } from "./RewardTable";
import { WHAT_A_POLICY_IS, WHAT_AN_ADAPTER_IS } from "./wording";

interface CardProps {
  overview: Overview;
  moderator: string;
  onClose: () => void;
}

const inWords = (key: string) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
const score = ({ accuracy, meanTokens }: { accuracy: number; meanTokens: number }) =>
  `${formatPercent(accuracy)} for ${formatNumber(meanTokens)} tokens`;

const stageOf = ({ settings: { warmSteps, steps } }: Output<"training.card">) =>
  [warmSteps && `${warmSteps} supervised steps`, steps && `${steps} GRPO steps`]
    .filter(Boolean)
    .join(", then ");

/** How a moderator was trained, and what it learnt. */
export function CardDialog({ overview, moderator, onClose }: CardProps) {
  const card = useEngine("training.card", { moderator }).data;
  const method = useEngine("methods.list", {}).data?.find(
    ({ method }) => method && "moderator" in method.answer && method.answer.moderator === moderator,
  )?.name;
  const name = method ?? overview.moderators.find(({ id }) => id === moderator)?.name ?? "";
  if (!card) return null;
  const { data, heldOut, settings, weights, tuning, prompt } = card;
  const facts = {
    ...(tuning && { Base: `${tuning.checkpoint}, as ${card.base?.name}`, Training: stageOf(card) }),
    "Trained on":
      `${formatCount(data.debates, "debate")} (${formatCount(data.snapshots, "snapshot")}) on ` +
      `${formatCount(data.questions, "question")} of ${data.benchmarks.join(", ")}, from ${data.runs.join("; ")}`,
    ...(heldOut && {
      "Held out": `${formatCount(heldOut.debates, "debate")}: ${score(heldOut.moderator)}, where vote has ${score(heldOut.vote)}`,
    }),
    "Left out": `${formatCount(card.leftOut, "debate")} of this study, on questions that it was trained on`,
    Settings: Object.entries(settings)
      .map(([key, value]) => `${inWords(key)} ${value}`)
      .join(", "),
  };
  const footer = (
    <Button icon={Save} onPress={() => saveModerator(weights ? "policy" : "adapter", moderator, name)}>
      Save as a file…
    </Button>
  );
  return (
    <Dialog title={`The card of ${name}`} width={780} {...{ footer, onClose }}>
      <p>{weights ? WHAT_A_POLICY_IS : WHAT_AN_ADAPTER_IS}</p>
      <Facts facts={facts} />
      <Curves points={card.curves} />
      {method && <RewardTable method={method} />}
      <div className="folds">
        {prompt && (
          <Fold title="Prompt" summary="As it was trained">
            <RawText text={prompt} />
          </Fold>
        )}
        {weights && (
          <>
            <WeightsFold title="Weights for an answer" weights={weights.answer} />
            <WeightsFold title="Weights for STOP" weights={weights.stop} />
          </>
        )}
      </div>
    </Dialog>
  );
}

function WeightsFold({ title, weights }: { title: string; weights: { title: string; weight: number }[] }) {
  const effects = weights.map(({ title, weight }) => ({ title, effect: weight }));
  return (
    <Fold title={title} summary={`${weights.length}, in log-odds for each unit`}>
      <Effects label={title} effects={effects.sort((a, b) => b.effect - a.effect)} />
    </Fold>
  );
}
