import { useState } from "react";
import type { Scope } from "../../../main/api/contract";
import { formatCount } from "../../components/format";
import { call } from "../../engine/call";
import { useEngine } from "../../engine/useEngine";
import { HardwareFold } from "../forms/HardwareFold";
import { JobDialog } from "../forms/JobDialog";
import { ScopeFields } from "../forms/ScopeFields";
import { useHardware } from "../forms/useHardware";
import type { Overview } from "../overview";

interface FinishProps {
  overview: Overview;
  method: string;
  onClose: () => void;
}

export function FinishDialog({ overview, method, onClose }: FinishProps) {
  const [scope, setScope] = useState<Scope>({});
  const found = useEngine("methods.replayable", { scope }, { keepPrevious: true }).data;
  const lacking = found?.methods.find(({ name }) => name === method)?.lacking;
  return (
    <JobDialog
      title={`Finish ${method}`}
      width={600}
      submit="Make the calls"
      isDisabled={!lacking}
      summary={lacking !== undefined && `Not yet run on ${formatCount(lacking, "debate")}.`}
      start={() => call("methods.replay", { methods: [method], scope, hardware: useHardware.getState() })}
      onClose={onClose}
    >
      <p>Only the missing calls are made, with the model and the prompts that the method has.</p>
      <ScopeFields overview={overview} scope={scope} onChange={setScope} />
      <div className="folds">
        <HardwareFold />
      </div>
    </JobDialog>
  );
}
