import type { Output } from "../../../main/api/contract";
import { Checkbox } from "../../components/Checkbox";
import { Fold } from "../../components/Fold";
import { Select } from "../../components/Select";
import { PromptsFold } from "./PromptsFold";

export type ModeratorSettings = Output<"runs.defaults">["moderator"];

const VIEWS = [
  { value: "round", label: "The round’s replies", detail: "as in the paper" },
  { value: "history", label: "The whole history" },
  { value: "answers", label: "The answers alone" },
  { value: "swapped", label: "The replies in swapped order" },
  { value: "question", label: "The question alone" },
] as const;

export const moderatorSummary = ({ view, constrained }: Omit<ModeratorSettings, "prompts">) =>
  `${VIEWS.find(({ value }) => value === view)?.label} · ${constrained ? "constrained" : "unconstrained"}`;

interface ModeratorFoldsProps {
  path: string;
  value: ModeratorSettings;
  defaults: ModeratorSettings;
  onChange: (settings: ModeratorSettings) => void;
}

export function ModeratorFolds({ path, value, defaults, onChange }: ModeratorFoldsProps) {
  return (
    <>
      <Fold title="Moderator’s view" summary={moderatorSummary(value)}>
        <Select
          label="It reads"
          options={VIEWS}
          value={value.view}
          onChange={(view) => onChange({ ...value, view })}
        />
        <Checkbox isSelected={!value.constrained} onChange={(on) => onChange({ ...value, constrained: !on })}>
          Unconstrained{" "}
          <span className="muted small">A malformed output is counted, and read as CONTINUE</span>
        </Checkbox>
      </Fold>
      <PromptsFold
        title="Moderator’s prompts"
        path={`${path}prompts.`}
        value={value.prompts}
        defaults={defaults.prompts}
        onChange={(prompts) => onChange({ ...value, prompts })}
      />
    </>
  );
}
