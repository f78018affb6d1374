import { Play } from "lucide-react";
import { useOffers } from "../../commands/useOffers";
import { Badge } from "../../components/Badge";
import { Button } from "../../components/Button";
import { useAction } from "../../engine/useAction";
import { useJobs } from "../../engine/useJobs";
import { useHardware } from "../forms/useHardware";

/** A run that has a job goes on through that job; after a restart it needs a new one. */
export function Unfinished({ run, name }: { run: string; name: string }) {
  const jobs = useJobs().filter(({ runs, subject }) => subject === run || runs.includes(run));
  const paused = jobs.findLast(({ kind, state }) => kind === "run" && state === "paused");
  const resumeJob = useAction("jobs.resume");
  const resumeRun = useAction("runs.resume");
  const recording = jobs.some(({ state }) => state === "running");
  const resume = () =>
    paused
      ? resumeJob.mutate({ job: paused.id })
      : resumeRun.mutate({ run, hardware: useHardware.getState() });
  useOffers(() => [!recording && { title: `Resume the run ${name}`, run: resume }]);
  return (
    <>
      <Badge tone={recording ? "accent" : "warning"}>
        {recording ? "Recording" : paused ? "Paused" : "Unfinished"}
      </Badge>
      <span className="spacer" />
      {!recording && (
        <Button size="small" icon={Play} onPress={resume}>
          Resume
        </Button>
      )}
    </>
  );
}
