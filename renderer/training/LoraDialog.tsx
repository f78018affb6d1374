import type { Output, Scope } from "../../main/api/contract";
import { Fold } from "../components/Fold";
import { NumberFields } from "../components/NumberFields";
import { Segmented } from "../components/Segmented";
import { Select } from "../components/Select";
import { TextField } from "../components/TextField";
import { call } from "../engine/call";
import { useEngine } from "../engine/useEngine";
import { useModels } from "../models/useModels";
import { HardwareFold } from "../runs/forms/HardwareFold";
import { JobDialog } from "../runs/forms/JobDialog";
import type { ModeratorSettings } from "../runs/forms/ModeratorFolds";
import { PromptsFold } from "../runs/forms/PromptsFold";
import { ScopeFields } from "../runs/forms/ScopeFields";
import { useDraft } from "../runs/forms/useDraft";
import { useHardware } from "../runs/forms/useHardware";
import type { Overview } from "../runs/overview";
import { GRPO_LABELS, grpoSummary, HELD_OUT_ALONE, WHAT_AN_ADAPTER_IS } from "./wording";

const TASKS = [
  { value: "moderator", label: "The moderator" },
  { value: "naive", label: "naive-grpo" },
] as const;
const OTHER = "other";
const TUNING = {
  rank: "Rank",
  layers: "Last layers (0: all)",
  warmLearningRate: "Warm start’s rate",
  saveEvery: "Seconds a checkpoint",
  validateEvery: "Validate every",
  validationSize: "Validation debates",
};

interface LoraProps {
  overview: Overview;
  prompts: ModeratorSettings["prompts"];
  onClose: () => void;
}

export function LoraDialog(props: LoraProps) {
  const defaults = useEngine("lora.defaults", {}).data;
  return defaults && <LoraForm {...props} defaults={defaults} />;
}

function LoraForm({
  overview,
  prompts: usual,
  defaults,
  onClose,
}: LoraProps & { defaults: Output<"lora.defaults"> }) {
  const { suggested } = useModels();
  const [settings, change] = useDraft("LoRA settings", defaults.settings);
  const [{ listed, other, name, scope, prompts }, choose] = useDraft("LoRA", {
    listed: defaults.bases.find(({ ref }) => ref === suggested)?.base ?? OTHER,
    ...{ other: "", name: "", scope: {} as Scope, prompts: usual },
  });
  const fields = { path: "settings.", values: settings, onChange: change };
  const start = () =>
    call("lora.train", {
      base: { repo: listed === OTHER ? other : listed },
      ...{ settings, scope, prompts, name: name.trim() || undefined, hardware: useHardware.getState() },
    });
  return (
    <JobDialog
      title="Train a language model"
      width={680}
      submit="Train"
      isDisabled={scope.runs?.length === 0 || scope.benchmarks?.length === 0}
      summary={HELD_OUT_ALONE}
      {...{ start, onClose }}
    >
      <p>
        {WHAT_AN_ADAPTER_IS} The first training downloads PyTorch and the base model, and needs Python 3.11
        and git.
      </p>
      <ScopeFields overview={overview} scope={scope} onChange={(scope) => choose({ scope })} />
      <div className="field-grid" data-columns="2">
        <Select
          label="Base model"
          options={[
            ...defaults.bases.map(({ base }) => ({ value: base, label: base })),
            { value: OTHER, label: "Another…" },
          ]}
          value={listed}
          onChange={(listed) => choose({ listed })}
        />
        <div className="field">
          <span className="field-label">Train it as</span>
          <Segmented
            label="Train it as"
            options={TASKS}
            value={settings.task}
            onChange={(task) => change({ task })}
          />
        </div>
        {listed === OTHER && (
          <TextField
            name="base.repo"
            label="Hugging Face id"
            value={other}
            onChange={(other) => choose({ other })}
          />
        )}
      </div>
      <div className="field-grid" data-columns="3">
        <TextField
          name="name"
          label="Name"
          placeholder={settings.task === "naive" ? "naive-grpo" : "trained"}
          value={name}
          onChange={(name) => choose({ name })}
        />
        <NumberFields
          {...fields}
          labels={{
            warmSteps: "Warm-start steps",
            steps: "GRPO steps",
            holdOut: "Share held out",
            seed: "Seed",
          }}
        />
      </div>
      <p className="muted small">
        A small model seldom writes a valid decision at first, which leaves GRPO nothing to learn from. A warm
        start teaches it the snapshots’ labels, and is compared as a method of its own.
      </p>
      <div className="folds">
        <Fold title="GRPO" summary={grpoSummary(settings)}>
          <div className="field-grid">
            <NumberFields
              {...fields}
              labels={{ ...GRPO_LABELS, temperature: "Temperature", maxTokens: "Token cap" }}
            />
          </div>
        </Fold>
        <Fold
          title="LoRA and validation"
          summary={`Rank ${settings.rank}, ${settings.layers || "all"} layers`}
        >
          <div className="field-grid">
            <NumberFields {...fields} labels={TUNING} />
          </div>
        </Fold>
        <PromptsFold
          title="Moderator’s prompts"
          path="prompts."
          value={prompts}
          defaults={usual}
          onChange={(prompts) => choose({ prompts })}
        />
        <HardwareFold />
      </div>
    </JobDialog>
  );
}
