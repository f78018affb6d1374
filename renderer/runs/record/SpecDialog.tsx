import { useState } from "react";
import type { FileHandle } from "../../../main/api/contract";
import { Badge } from "../../components/Badge";
import { FileField } from "../../components/FileField";
import { formatCount } from "../../components/format";
import { Notice } from "../../components/Notice";
import { call } from "../../engine/call";
import { useEngine } from "../../engine/useEngine";
import { JSON_FILES } from "../add/pickData";
import { HardwareFold } from "../forms/HardwareFold";
import { JobDialog } from "../forms/JobDialog";
import { useHardware } from "../forms/useHardware";
import { inAppWords } from "../inAppWords";

/** Runs a specification that another study exported, once the user has seen what it would fetch. */
export function SpecDialog({ dropped, onClose }: { dropped?: FileHandle; onClose: () => void }) {
  const [file, setFile] = useState(dropped);
  const { data: spec, error } = useEngine("spec.preview", file ? { file: file.handle } : null, {
    quiet: true,
  });
  return (
    <JobDialog
      title="Run a specification"
      width={600}
      submit="Start run"
      isDisabled={!spec}
      start={() => call("spec.run", { file: file?.handle ?? "", hardware: useHardware.getState() })}
      onClose={onClose}
    >
      <FileField
        label="Specification"
        description="A run’s menu exports one, with its questions, models, settings and methods."
        filters={JSON_FILES}
        value={file}
        onChange={setFile}
      />
      {error && <Notice tone="danger">{inAppWords(error.message)}</Notice>}
      {spec && (
        <>
          <p>
            <b>{spec.name}</b> debates {formatCount(spec.questions, "question")} from{" "}
            {spec.benchmarks.join(", ")}, up to round {spec.maxRound}.
            {spec.methods.length > 0 && ` It replays ${spec.methods.join(", ")}.`}
          </p>
          {spec.models.map(({ name, sha256, source, here }) => (
            <div key={sha256} className="row">
              <span className="truncate spacer">
                {name} <span className="muted small">SHA-256 {sha256.slice(0, 12)}</span>
              </span>
              <Badge tone={here ? "success" : source ? "accent" : "warning"}>
                {here ? "On this machine" : source ? `Fetches ${source}` : "Add it in Models first"}
              </Badge>
            </div>
          ))}
          <div className="folds">
            <HardwareFold />
          </div>
        </>
      )}
    </JobDialog>
  );
}
