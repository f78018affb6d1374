import { useState } from "react";
import type { Scope } from "../../../main/api/contract";
import { Checkbox } from "../../components/Checkbox";
import { CheckList } from "../../components/CheckList";
import { Fold } from "../../components/Fold";
import { formatCount } from "../../components/format";
import { Notice } from "../../components/Notice";
import { NumberField } from "../../components/NumberField";
import { TextField } from "../../components/TextField";
import { call } from "../../engine/call";
import { useEngine } from "../../engine/useEngine";
import { DownloadNotice } from "../../models/DownloadNotice";
import { ModelSelect } from "../../models/ModelSelect";
import { useModels } from "../../models/useModels";
import { HardwareFold } from "../forms/HardwareFold";
import { JobDialog } from "../forms/JobDialog";
import { ModeratorFolds, type ModeratorSettings } from "../forms/ModeratorFolds";
import { ScopeFields } from "../forms/ScopeFields";
import { useDraft } from "../forms/useDraft";
import { useHardware } from "../forms/useHardware";
import type { Overview } from "../overview";
import { offeredMethods } from "./offeredMethods";

interface ReplayProps {
  overview: Overview;
  defaults: ModeratorSettings;
  initialScope?: Scope;
  onClose: () => void;
}

const GROUPS = {
  moderators: "Moderator and judge",
  baselines: "Single-agent baselines",
  ablations: "The moderator’s stop and its answer, taken apart",
};
type Group = keyof typeof GROUPS;

export function ReplayDialog({ overview, defaults, initialScope = {}, onClose }: ReplayProps) {
  const [scope, setScope] = useState(initialScope);
  const [sample, setSample] = useState(Number.NaN);
  const found = useEngine("methods.replayable", { scope }, { keepPrevious: true }).data;
  const [settings, changeSettings] = useDraft("moderator's settings", defaults);
  const [{ model, adapter, tuned, name }, change] = useDraft("moderator", {
    model: useModels().suggested,
    adapter: "",
    tuned: false,
    name: "",
  });
  const [ticked, tick] = useDraft<Record<Group, string[]>>("methods", {
    moderators: ["untrained"],
    baselines: [],
    ablations: [],
  });
  if (!found) return null;

  const offered = offeredMethods(adapter !== "", tuned);
  const methods = [...ticked.moderators, ...ticked.baselines, ...ticked.ablations];
  const needsModel = methods.length > ticked.baselines.length || found.imported;
  const textless = found.debates - found.readable;

  function chooseTraining(training: { adapter: string; tuned: boolean }) {
    change(training);
    const trained = training.adapter !== "" || training.tuned;
    const others = training.tuned
      ? []
      : ticked.moderators.filter((name) => name === "untrained" || name === "judge");
    tick({
      moderators: trained ? ["trained", ...others] : others,
      ablations: ticked.ablations.map((method) =>
        method.replace(/^(un)?trained/, trained ? "trained" : "untrained"),
      ),
    });
  }
  const start = () =>
    call("methods.replay", {
      methods,
      scope,
      sample: sample || undefined,
      moderator: needsModel
        ? { ...settings, model, adapter: adapter || undefined, tuned: tuned || undefined }
        : undefined,
      name: name.trim() || undefined,
      hardware: useHardware.getState(),
    });
  const group = (key: Group) => (
    <CheckList
      label={GROUPS[key]}
      options={offered[key]}
      value={ticked[key]}
      onChange={(names) => tick({ [key]: names })}
    />
  );

  return (
    <JobDialog
      title="Replay methods"
      width={700}
      submit="Replay"
      isDisabled={found.readable === 0 || methods.length === 0 || (needsModel && !model)}
      summary={
        found.readable > 0 &&
        `${formatCount(methods.length, "method")} on ${sample < found.readable ? `the debates of ${formatCount(sample, "question")}` : formatCount(found.readable, "debate")}`
      }
      {...{ start, onClose }}
    >
      <ScopeFields overview={overview} scope={scope} onChange={setScope} />
      {found.debates === 0 && <Notice>Choose runs and question sets that hold debates.</Notice>}
      {textless > 0 && (
        <Notice tone="warning">
          {found.readable > 0
            ? `Passes over ${formatCount(textless, "debate")} without question text.`
            : "These debates have no question text, so no model can moderate them. Votes and the other rules are in Compare already."}{" "}
          Import them again with their question file.
        </Notice>
      )}
      {found.readable > 0 && (
        <>
          <div className="field-grid" data-columns="2">
            <ModelSelect label="Model" value={model} onChange={(model) => change({ model })} />
            <ModelSelect
              label="Adapter"
              kind="adapter"
              none="None"
              value={adapter}
              onChange={(adapter) => chooseTraining({ adapter, tuned })}
            />
            <TextField
              name="name"
              label="Name"
              placeholder="To tell several apart"
              value={name}
              onChange={(name) => change({ name })}
            />
            <NumberField
              name="sample"
              label="Sample of questions"
              placeholder="All"
              minValue={1}
              step={1}
              value={sample}
              onChange={setSample}
            />
          </div>
          <Checkbox isSelected={tuned} onChange={(tuned) => chooseTraining({ adapter, tuned })}>
            The model is itself a trained moderator <span className="muted small">Fully tuned elsewhere</span>
          </Checkbox>
          {needsModel && <DownloadNotice refs={[model, adapter]} />}
          <div className="field-grid" data-columns="2">
            {group("moderators")}
            {group("baselines")}
          </div>
          {ticked.baselines.length > 0 && (
            <Notice>
              {found.imported
                ? "Imported debates bring no model, so the baselines use the one chosen above on every debate."
                : "The baselines use each run’s first debater, not the model chosen above."}
            </Notice>
          )}
          <div className="folds">
            <Fold title="Ablations" summary={ticked.ablations.join(", ") || "None"}>
              {group("ablations")}
            </Fold>
            <ModeratorFolds
              path="moderator."
              value={settings}
              defaults={defaults}
              onChange={changeSettings}
            />
            <HardwareFold />
          </div>
        </>
      )}
    </JobDialog>
  );
}
