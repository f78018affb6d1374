import { LoaderCircle, Pause, Play, StepForward } from "lucide-react";
import type { Job } from "../../main/api/contract";
import { useCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { formatNumber } from "../components/format";
import { Notice } from "../components/Notice";
import { useAction } from "../engine/useAction";
import { useJobs } from "../engine/useJobs";
import { useHardware } from "../runs/forms/useHardware";
import type { Debate } from "./debate";

function activity({ progress, tokensPerSecond, runtimes: [runtime] }: Job, writing: boolean): string {
  const stage = progress?.stage === "Debating" && !writing ? "The moderator is deciding" : progress?.stage;
  return [
    stage ?? "Loading the model",
    tokensPerSecond && `${formatNumber(tokensPerSecond)} tokens/s`,
    runtime?.backend,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface RecordingProps {
  debate: Debate;
  /** A debater is writing, perhaps for a whole run. */
  writing: boolean;
  onStart: () => void;
}

/** Drives a debate that has rounds still to come. */
export function RecordingBar({ debate, writing, onStart }: RecordingProps) {
  const job = useJobs((jobs) =>
    jobs.findLast(({ kind, subject }) => kind === "ask" && subject === debate.id),
  );
  const goOn = useAction("debate.continue");
  const pause = useAction("jobs.pause");
  const running = job?.state === "running";
  const idle = debate.status === "open" && !running && !writing && !goOn.isPending;
  const record = (pace: "round" | "all") => () => {
    onStart();
    goOn.mutate({ debate: debate.id, pace, hardware: useHardware.getState() });
  };
  useCommand("recordRound", idle && record("round"));
  useCommand("recordAll", idle && record("all"));

  if (debate.status !== "open" && !running) return null;
  return (
    <div className="recording-bar">
      {job?.message && job.state !== "done" && (
        <Notice tone={job.state === "failed" ? "danger" : "warning"}>{job.message}</Notice>
      )}
      <div className="row">
        {!idle && <LoaderCircle aria-hidden className="spin muted" />}
        <span className="truncate spacer small numeric">
          {running
            ? activity(job, writing)
            : writing
              ? "Its run is recording this debate"
              : `${debate.rounds.length} of ${debate.horizon + 1} rounds recorded`}
        </span>
        {running ? (
          <Button icon={Pause} onPress={() => pause.mutate({ job: job.id })}>
            Pause
          </Button>
        ) : (
          <>
            <Button icon={StepForward} isDisabled={!idle} onPress={record("round")}>
              One more round
            </Button>
            <Button variant="primary" icon={Play} isDisabled={!idle} onPress={record("all")}>
              Let it run
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
