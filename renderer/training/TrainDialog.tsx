import type { Output, Scope } from "../../main/api/contract";
import { Fold } from "../components/Fold";
import { NumberFields } from "../components/NumberFields";
import { Segmented } from "../components/Segmented";
import { TextField } from "../components/TextField";
import { call } from "../engine/call";
import { useEngine } from "../engine/useEngine";
import { JobDialog } from "../runs/forms/JobDialog";
import { ScopeFields } from "../runs/forms/ScopeFields";
import { useDraft } from "../runs/forms/useDraft";
import type { Overview } from "../runs/overview";
import { GRPO_LABELS, grpoSummary, HELD_OUT_ALONE, WHAT_A_POLICY_IS } from "./wording";

type Settings = Output<"training.defaults">;

const REWARDS = [
  { value: "outcome", label: "Outcome" },
  { value: "paper", label: "The paper’s" },
] as const;

const REWARD_MEANINGS = {
  outcome:
    "A whole debate earns 1 for a right answer, less the price of its tokens. A higher price stops sooner.",
  paper: "Each decision earns for its format, for stopping just when a debater is right, and for its answer.",
};

interface TrainProps {
  overview: Overview;
  onClose: () => void;
}

export function TrainDialog(props: TrainProps) {
  const defaults = useEngine("training.defaults", {}).data;
  return defaults && <TrainForm {...props} defaults={defaults} />;
}

function TrainForm({ overview, defaults, onClose }: TrainProps & { defaults: Settings }) {
  const [settings, change] = useDraft("policy settings", defaults);
  const [{ name, scope }, choose] = useDraft("policy", { name: "", scope: {} as Scope });
  const fields = { path: "settings.", values: settings, onChange: change };
  return (
    <JobDialog
      title="Train a policy"
      width={620}
      submit="Train"
      isDisabled={scope.runs?.length === 0 || scope.benchmarks?.length === 0}
      summary={HELD_OUT_ALONE}
      start={() => call("training.policy", { settings, scope, name: name.trim() || undefined })}
      onClose={onClose}
    >
      <p>{WHAT_A_POLICY_IS}</p>
      <ScopeFields overview={overview} scope={scope} onChange={(scope) => choose({ scope })} />
      <div className="field-grid">
        <TextField
          name="name"
          label="Name"
          placeholder="policy"
          value={name}
          onChange={(name) => choose({ name })}
        />
        <NumberFields {...fields} labels={{ holdOut: "Share held out", steps: "Steps", seed: "Seed" }} />
      </div>
      <div className="field-grid" data-columns="2">
        <div className="field">
          <span className="field-label">Reward</span>
          <Segmented
            label="Reward"
            options={REWARDS}
            value={settings.reward}
            onChange={(reward) => change({ reward })}
          />
        </div>
        {settings.reward === "outcome" && (
          <NumberFields {...fields} labels={{ tokenPrice: "Price of 1,000 tokens" }} />
        )}
      </div>
      <p className="muted small">{REWARD_MEANINGS[settings.reward]}</p>
      <div className="folds">
        <Fold title="GRPO" summary={grpoSummary(settings)}>
          <div className="field-grid">
            <NumberFields {...fields} labels={{ ...GRPO_LABELS, decay: "Decay" }} />
          </div>
        </Fold>
      </div>
    </JobDialog>
  );
}
