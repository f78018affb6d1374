import { useState } from "react";
import { Checkbox } from "../../components/Checkbox";
import { CheckList } from "../../components/CheckList";
import { Fold } from "../../components/Fold";
import { formatCount, formatNumber } from "../../components/format";
import { Notice } from "../../components/Notice";
import { NumberFields } from "../../components/NumberFields";
import { Segmented } from "../../components/Segmented";
import { Select } from "../../components/Select";
import { call } from "../../engine/call";
import { DownloadNotice } from "../../models/DownloadNotice";
import { ModelSelect } from "../../models/ModelSelect";
import { useModels } from "../../models/useModels";
import { HardwareFold } from "../forms/HardwareFold";
import { JobDialog } from "../forms/JobDialog";
import { ModeratorFolds } from "../forms/ModeratorFolds";
import { PromptsFold } from "../forms/PromptsFold";
import { useDraft } from "../forms/useDraft";
import { useHardware } from "../forms/useHardware";
import type { Overview } from "../overview";
import { DebaterFields } from "./DebaterFields";
import { type Defaults, MEMORIES, memoryLabel, samplerSummary } from "./debateSettings";
import { ProtocolFolds, personasOf } from "./ProtocolFolds";

interface NewRunProps {
  overview: Overview;
  defaults: Defaults;
  /** The one question set to start from. */
  set?: string;
  onClose: () => void;
}

const PRESETS = [
  { value: "default", label: "Default" },
  { value: "paper", label: "Paper" },
];

export function NewRunDialog({ overview, defaults, set, onClose }: NewRunProps) {
  const { suggested } = useModels();
  const [debate, change] = useDraft("debate", { ...defaults.debate, models: [suggested] });
  const [listener, changeListener] = useDraft("listener", { model: "", adapter: "" });
  const [settings, changeSettings] = useDraft("listener's settings", defaults.moderator);
  const sets = overview.questionSets.filter(({ withText }) => withText > 0);
  const added = sets.filter(({ listed }) => listed);
  const [plan, changePlan] = useDraft("plan", {
    benchmarks: (added.length ? added : sets).map(({ name }) => name),
    repeats: 1,
  });
  const [only, setOnly] = useState(set);
  const chosen = sets.filter(({ name }) => (only ? name === only : plan.benchmarks.includes(name)));
  const benchmarks = chosen.map(({ name }) => name);

  const presets = { default: defaults, paper: defaults.paper };
  const preset = Object.entries(presets).find(
    ([, it]) =>
      it.debate.temperature === debate.temperature && it.moderator.constrained === settings.constrained,
  )?.[0];
  function applyPreset(name: string) {
    const { debate, moderator } = name === "paper" ? presets.paper : presets.default;
    change({ temperature: debate.temperature });
    changeSettings({ constrained: moderator.constrained });
  }

  const moderator = listener.model
    ? { ...settings, model: listener.model, adapter: listener.adapter || undefined }
    : undefined;
  const stopEarly = debate.stopEarly && moderator !== undefined;
  const debates = plan.repeats * chosen.reduce((sum, { withText }) => sum + withText, 0);
  const turns = debates * debate.debaters * (debate.maxRound + 1);
  const seats = personasOf(debate).map(
    (persona, seat) => `${debate.models[seat] ?? debate.models[0]} ${persona}`,
  );
  const start = () =>
    call("runs.start", {
      setup: {
        ...debate,
        personas: personasOf(debate),
        stopEarly,
        moderator,
        hardware: useHardware.getState(),
      },
      benchmarks,
      repeats: plan.repeats,
    });

  const summary = (
    <div className="row">
      Preset
      <Segmented label="Preset" options={PRESETS} value={preset ?? "custom"} onChange={applyPreset} />
      {chosen.length === 0 && "Choose a question set."}
      {turns > 0 &&
        `${formatCount(debates, "debate")} · ${stopEarly ? "up to " : ""}${formatCount(turns, "turn")}`}
    </div>
  );
  return (
    <JobDialog
      title="New run"
      width={660}
      submit="Start run"
      isDisabled={chosen.length === 0 || debate.models.includes("")}
      {...{ summary, start, onClose }}
    >
      <CheckList
        label="Question sets"
        columns={Math.min(sets.length, 3)}
        options={sets.map(({ name, withText }) => ({
          value: name,
          label: name,
          detail: formatNumber(withText),
        }))}
        value={benchmarks}
        onChange={(benchmarks) => {
          setOnly(undefined);
          changePlan({ benchmarks });
        }}
      />
      <DebaterFields debaters={debate.debaters} models={debate.models} onChange={change} />
      <div className="field-grid">
        <NumberFields
          path="setup."
          labels={{ maxRound: "Last round", maxTokens: "Tokens a reply", seed: "Seed" }}
          values={debate}
          onChange={change}
        />
        <NumberFields
          path=""
          labels={{ repeats: "Repeats, a seed each" }}
          values={plan}
          onChange={changePlan}
        />
      </div>
      <div className="field-grid" data-columns="2">
        <ModelSelect
          label="Live moderator"
          none="None: replay one afterwards"
          value={listener.model}
          onChange={(model) => changeListener({ model })}
        />
        {moderator && (
          <div className="field-grid" data-columns="2">
            <ModelSelect
              label="Adapter"
              kind="adapter"
              none="None"
              value={listener.adapter}
              onChange={(adapter) => changeListener({ adapter })}
            />
            <div className="beside-field">
              <Checkbox isSelected={stopEarly} onChange={(stopEarly) => change({ stopEarly })}>
                End at its STOP
              </Checkbox>
            </div>
          </div>
        )}
      </div>
      <DownloadNotice refs={[...debate.models, listener.model, moderator?.adapter ?? ""]} />
      {stopEarly && (
        <Notice>
          Rounds after a STOP are not recorded, so other methods may be cut short on these debates.
        </Notice>
      )}
      {debate.temperature === 0 && new Set(seats).size < debate.debaters && (
        <Notice tone="warning">
          At temperature 0, as in the paper, copies of one model write the same text.
        </Notice>
      )}
      <div className="folds">
        <Fold title="Sampler" summary={samplerSummary(debate)}>
          <div className="field-grid">
            <NumberFields
              path="setup."
              labels={{ temperature: "Temperature", topP: "Top-p", topK: "Top-k", minP: "Min-p" }}
              values={debate}
              onChange={change}
            />
          </div>
        </Fold>
        <Fold title="Memory" summary={memoryLabel(debate.memory)}>
          <Select
            label="From round 1, a debater sees"
            description="It always sees the last replies of the peers that it hears."
            options={MEMORIES}
            value={debate.memory}
            onChange={(memory) => change({ memory })}
          />
        </Fold>
        <ProtocolFolds value={debate} onChange={change} />
        <PromptsFold
          title="Debaters’ prompts"
          path="setup.prompts."
          value={debate.prompts}
          defaults={defaults.debate.prompts}
          onChange={(prompts) => change({ prompts })}
        />
        {moderator && (
          <ModeratorFolds
            path="setup.moderator."
            value={settings}
            defaults={defaults.moderator}
            onChange={changeSettings}
          />
        )}
        <HardwareFold path="setup.hardware." />
      </div>
    </JobDialog>
  );
}
