import { CircleAlert, CircleCheck, CirclePause, LoaderCircle, Pause, Play, X } from "lucide-react";
import type { Job } from "../../../main/api/contract";
import { Badge } from "../../components/Badge";
import { Button, IconButton } from "../../components/Button";
import { formatNumber } from "../../components/format";
import { Notice } from "../../components/Notice";
import { useAction } from "../../engine/useAction";
import { runtimeText } from "../../models/runtimeText";
import { TrainingJob } from "../../training/TrainingJob";
import { inAppWords } from "../inAppWords";
import { TROUBLES } from "../troubles";
import { JobMeter } from "./JobMeter";
import { NextSteps } from "./NextSteps";

const MARKS = {
  running: <LoaderCircle aria-label="Running" className="spin" color="var(--accent)" />,
  paused: <CirclePause aria-label="Paused" className="muted" />,
  done: <CircleCheck aria-label="Done" color="var(--correct)" />,
  failed: <CircleAlert aria-label="Failed" color="var(--danger)" />,
};

export function JobCard({ job }: { job: Job }) {
  const { id, title, state, message, runtimes, calls } = job;
  const pause = useAction("jobs.pause");
  const resume = useAction("jobs.resume");
  const dismiss = useAction("jobs.dismiss");
  const running = state === "running";
  return (
    <li className="job-card" aria-label={title}>
      <div className="row job-head">
        {MARKS[state]}
        <div className="job-title spacer">
          <h3 className="truncate">{title}</h3>
          {state === "done" && <p className="small">{message}</p>}
        </div>
        {state === "done" && <NextSteps job={job} />}
        {state !== "done" && !(running && job.allOrNothing) && (
          <Button
            size="small"
            icon={running ? Pause : Play}
            onPress={() => (running ? pause : resume).mutate({ job: id })}
          >
            {pause.isPending ? "Pausing…" : running ? "Pause" : state === "paused" ? "Resume" : "Try again"}
          </Button>
        )}
        <IconButton
          size="small"
          icon={X}
          label={running ? "Stop and dismiss" : "Dismiss"}
          onPress={() => dismiss.mutate({ job: id })}
        />
      </div>
      {(running || state === "paused") && <JobMeter job={job} />}
      {job.kind === "train" && <TrainingJob job={job} />}
      {state !== "done" && message && (
        <Notice tone={state === "failed" ? "danger" : "warning"}>{inAppWords(message)}</Notice>
      )}
      {runtimes.length > 0 && (
        <div className="job-facts small muted">
          <div className="spacer">
            {runtimes.map((runtime, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a model with an adapter and without has one name.
              <p key={index}>
                {runtime.model} on {runtimeText(runtime)}
              </p>
            ))}
          </div>
          {state !== "done" &&
            TROUBLES.filter(({ finish }) => running || calls[finish] > 0).map(
              ({ finish, label, meaning }) => (
                <Badge key={finish} tone={calls[finish] > 0 ? "warning" : "neutral"} title={meaning}>
                  {formatNumber(calls[finish])} {label}
                </Badge>
              ),
            )}
        </div>
      )}
    </li>
  );
}
