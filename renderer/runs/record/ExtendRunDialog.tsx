import { useState } from "react";
import { formatCount } from "../../components/format";
import { Notice } from "../../components/Notice";
import { NumberFields } from "../../components/NumberFields";
import { call } from "../../engine/call";
import { HardwareFold } from "../forms/HardwareFold";
import { JobDialog } from "../forms/JobDialog";
import { useHardware } from "../forms/useHardware";
import type { RunSummary } from "../overview";

export function ExtendRunDialog({ run, onClose }: { run: RunSummary; onClose: () => void }) {
  const least = run.maxRound + (run.stopped + run.open > 0 ? 0 : 1);
  const [values, setValues] = useState<{ maxRound?: number }>({ maxRound: least });
  const tooEarly = (values.maxRound ?? least) < least;
  return (
    <JobDialog
      title="Extend the run"
      submit="Extend"
      isDisabled={tooEarly}
      summary={formatCount(run.debates, "debate")}
      start={() => call("runs.resume", { run: run.id, ...values, hardware: useHardware.getState() })}
      onClose={onClose}
    >
      <p>
        {run.name} goes up to round {run.maxRound}. Recorded turns stay, and only the missing ones are made.
        {run.stopped > 0 &&
          ` The ${formatCount(run.stopped, "debate")} that a moderator ended will go on too.`}
      </p>
      <div className="field-grid" data-columns="3">
        <NumberFields path="" labels={{ maxRound: "Last round" }} values={values} onChange={setValues} />
      </div>
      {tooEarly && <Notice tone="warning">Give round {least} or a later one.</Notice>}
      <div className="folds">
        <HardwareFold />
      </div>
    </JobDialog>
  );
}
