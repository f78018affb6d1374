import { useState } from "react";
import type { Question } from "../../main/api/contract";
import { navigate } from "../app/navigation";
import { Button } from "../components/Button";
import { Checkbox } from "../components/Checkbox";
import { Dialog } from "../components/Dialog";
import { Notice } from "../components/Notice";
import { NumberField } from "../components/NumberField";
import { TextField } from "../components/TextField";
import { useAction } from "../engine/useAction";
import { useEngine } from "../engine/useEngine";
import { DownloadNotice } from "../models/DownloadNotice";
import { ModelSelect } from "../models/ModelSelect";
import { useModels } from "../models/useModels";
import { useHardware } from "../runs/forms/useHardware";
import { usePreferences } from "./usePreferences";
import "./dialogs.css";

const NUMBERS = [
  { key: "debaters", label: "Debaters", minValue: 2, maxValue: 8, step: 1 },
  { key: "maxRound", label: "Last round", minValue: 0, step: 1 },
  { key: "maxTokens", label: "Tokens a reply", minValue: 1, step: 1 },
  { key: "temperature", label: "Temperature", minValue: 0, maxValue: 2 },
  { key: "seed", label: "Seed", step: 1 },
] as const;

export function AskDialog({ question, onClose }: { question?: Question; onClose: () => void }) {
  const [text, setText] = useState(question?.text ?? "");
  const [options, setOptions] = useState(question?.choices?.join("\n") ?? "");
  const [gold, setGold] = useState(question?.gold ?? "");
  const { model: chosenModel, moderator: chosenModerator, ...settings } = usePreferences(({ ask }) => ask);
  const change = (to: object) => usePreferences.setState(({ ask }) => ({ ask: { ...ask, ...to } }));
  const defaults = useEngine("runs.defaults", {}).data?.debate;
  const ask = useAction("debate.ask", { quiet: true });

  const { models, suggested } = useModels();
  const offered = (ref?: string | null) => models.find((model) => model.ref === ref)?.ref;
  const model = offered(chosenModel) ?? suggested;
  const ownModerator = offered(chosenModerator) ?? "";
  const moderator = ownModerator || model;

  const start = (pace: "round" | "all") => () => {
    const choices = options.split("\n").filter((line) => line.trim());
    ask.mutate(
      {
        question: { text, choices: choices.length > 0 ? choices : null, gold },
        setup: {
          ...settings,
          models: [model],
          moderator: { model: moderator },
          hardware: useHardware.getState(),
        },
        pace,
      },
      {
        onSuccess({ job }) {
          onClose();
          navigate({ screen: "debate", job });
        },
      },
    );
  };
  const isDisabled = !text.trim() || !model || ask.isPending;
  const footer = (
    <>
      <Checkbox isSelected={settings.stopEarly ?? false} onChange={(stopEarly) => change({ stopEarly })}>
        End at the moderator’s STOP
      </Checkbox>
      <span className="spacer" />
      <Button isDisabled={isDisabled} onPress={start("round")}>
        Round by round
      </Button>
      <Button variant="primary" isDisabled={isDisabled} onPress={start("all")}>
        Let it run
      </Button>
    </>
  );

  return (
    <Dialog title="Ask a question" width={640} footer={footer} onClose={onClose}>
      <TextField label="Question" rows={3} autoFocus value={text} onChange={setText} />
      <div className="form-columns">
        <TextField
          label="Options"
          placeholder="Optional: one on each line"
          rows={4}
          value={options}
          onChange={setOptions}
        />
        <TextField
          label="Gold answer"
          placeholder="Optional"
          description="No model sees it. Without it, the debate stays out of the figures."
          value={gold}
          onChange={setGold}
        />
      </div>
      <div className="form-columns">
        <ModelSelect label="Debaters’ model" value={model} onChange={(ref) => change({ model: ref })} />
        <ModelSelect
          label="Moderator’s model"
          none="The same"
          value={ownModerator}
          onChange={(ref) => change({ moderator: ref })}
        />
      </div>
      <div className="form-columns">
        {NUMBERS.map(({ key, ...field }) => (
          <NumberField
            key={key}
            {...field}
            value={settings[key] ?? defaults?.[key] ?? Number.NaN}
            onChange={(value) => change({ [key]: Number.isNaN(value) ? undefined : value })}
          />
        ))}
      </div>
      <DownloadNotice refs={[model, moderator]} />
      {ask.error && <Notice tone="danger">{ask.error.message}</Notice>}
    </Dialog>
  );
}
