import type { Job } from "../../../main/api/contract";
import { navigate } from "../../app/navigation";
import { Button } from "../../components/Button";
import { begin } from "../task";

/** What a researcher most likely does once this job is done. A training has steps of its own. */
export function NextSteps({ job: { kind, runs } }: { job: Job }) {
  const scope = runs.length > 0 ? { runs } : undefined;
  const compare = { label: "See the results", run: () => navigate({ screen: "compare", scope }) };
  const steps: Partial<Record<Job["kind"], (typeof compare)[]>> = {
    questions: [{ label: "Debate them…", run: () => begin({ kind: "run" }) }],
    run: [compare, { label: "Add a moderator…", run: () => begin({ kind: "replay", scope }) }],
    replay: [compare],
    import: [compare],
  };
  return steps[kind]?.map(({ label, run }) => (
    <Button key={label} size="small" onPress={run}>
      {label}
    </Button>
  ));
}
