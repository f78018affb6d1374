import { useState } from "react";
import type { Output } from "../../main/api/contract";
import { navigate } from "../app/navigation";
import { Notice } from "../components/Notice";
import { NumberFields } from "../components/NumberFields";
import { Segmented } from "../components/Segmented";
import { TextField } from "../components/TextField";
import { type Debate, debaterName, turnAt } from "../debate/debate";
import { usePreferences } from "../debate/usePreferences";
import { call } from "../engine/call";
import { useEngine } from "../engine/useEngine";
import { DownloadNotice } from "../models/DownloadNotice";
import { ModelSelect } from "../models/ModelSelect";
import { useModels } from "../models/useModels";
import { JobDialog } from "../runs/forms/JobDialog";
import { useDraft } from "../runs/forms/useDraft";
import { useHardware } from "../runs/forms/useHardware";

interface BranchDialogProps {
  debate: Debate;
  round: number;
  /** By default the first who spoke in the round. */
  debater?: number;
  onClose: () => void;
}

const KINDS = [
  { value: "edit", label: "Edit the reply" },
  { value: "redraw", label: "Draw it again" },
] as const;

export function BranchDialog(props: BranchDialogProps) {
  const defaults = useEngine("branch.defaults", { debate: props.debate.id }).data;
  return defaults && <BranchForm {...props} defaults={defaults} />;
}

function BranchForm({
  debate,
  round,
  defaults,
  onClose,
  ...props
}: BranchDialogProps & { defaults: Output<"branch.defaults"> }) {
  const speakers = debate.turns.filter((turn) => turn.round === round).map(({ debater }) => debater);
  const [debater, setDebater] = useState(props.debater ?? speakers[0] ?? 0);
  const [kind, setKind] = useState<"edit" | "redraw">("edit");
  const original = turnAt(debate, round, debater)?.call.text ?? "";
  const [{ text }, edit] = useDraft(`reply ${debate.id} ${round} ${debater}`, { text: original });
  const [typed, setNumbers] = useState({});
  const { temperature, maxRound, maxTokens } = { ...defaults, ...typed };
  const numbers = {
    values: { temperature, maxRound, maxTokens },
    onChange: (change: object) => setNumbers((before) => ({ ...before, ...change })),
  };
  const user = useEngine("study.overview", {}).data?.user;
  const author = usePreferences((preferences) => preferences.author) ?? user ?? "";

  const { models, suggested } = useModels();
  const own = defaults.protocol?.debaters.map(({ model }) => model);
  // A model that is not here is offered under the name that fetches it, if it has one.
  const absent = own?.find(
    ({ sha256 }) => !models.some((it) => it.state === "ready" && it.sha256 === sha256),
  );
  const sole = new Set(own?.map(({ sha256 }) => sha256)).size === 1;
  const fetchable = sole
    ? models.find(({ ref, state }) => ref === absent?.source && state !== "ready")
    : undefined;
  const [chosen, setModel] = useState<string>();
  const model = chosen ?? (own ? (fetchable?.ref ?? "") : suggested);
  const writes = kind === "redraw" || maxRound > round;

  const start = () =>
    call("branch.start", {
      ...{ debate: debate.id, round, debater, maxRound, maxTokens, hardware: useHardware.getState() },
      change: kind === "edit" ? { kind, text, author } : { kind, temperature },
      model: (writes && model) || undefined,
    });
  return (
    <JobDialog
      title={`What if, in round ${round}`}
      width={720}
      submit="Let it go on"
      isDisabled={kind === "edit" && text === original}
      summary="The original stays as it is, and no figure counts the branch."
      isAccepted={({ subject }) => subject !== null}
      onAccepted={({ subject }) => subject && navigate({ screen: "debate", debate: subject })}
      {...{ start, onClose }}
    >
      <div className="row branch-choices">
        <Segmented
          label="Debater"
          options={speakers.map((value) => ({ value, label: debaterName(value) }))}
          value={debater}
          onChange={setDebater}
        />
        <Segmented label="Change" options={KINDS} value={kind} onChange={setKind} />
      </div>
      <TextField
        name="change.text"
        label={kind === "edit" ? "Reply" : "The reply that is replaced"}
        description={
          kind === "edit"
            ? "It will be marked as written by you. Its answer is read as a model’s would be."
            : "The model reads the debate up to here, and replies with a new seed."
        }
        rows={9}
        mono
        autoFocus
        isReadOnly={kind === "redraw"}
        value={kind === "edit" ? text : original}
        onChange={(text) => edit({ text })}
      />
      <div className="field-grid" data-columns="2">
        <ModelSelect
          label="Go on with"
          none={own && `As before: ${[...new Set(own.map(({ name }) => name))].join(" + ")}`}
          value={model}
          onChange={setModel}
        />
        <div className="field-grid" data-columns="3">
          <NumberFields
            path=""
            labels={{ maxRound: "Last round", maxTokens: "Tokens a reply" }}
            {...numbers}
          />
          {kind === "redraw" ? (
            <NumberFields path="change." labels={{ temperature: "Temperature" }} {...numbers} />
          ) : (
            <TextField
              name="change.author"
              label="Your name"
              value={author}
              onChange={(author) => usePreferences.setState({ author })}
            />
          )}
        </div>
      </div>
      {writes && !own && (
        <Notice>
          This debate was recorded elsewhere. It goes on with this model and Moot’s default prompts, so later
          rounds will differ for those reasons too.
        </Notice>
      )}
      {writes && <DownloadNotice refs={[model]} />}
    </JobDialog>
  );
}
