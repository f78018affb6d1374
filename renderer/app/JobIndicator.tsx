import { CircleAlert } from "lucide-react";
import type { Job } from "../../main/api/contract";
import { useOffers } from "../commands/useOffers";
import { formatDuration, formatPercent } from "../components/format";
import { Progress } from "../components/Progress";
import { useAction } from "../engine/useAction";
import { shareDone, useJobs } from "../engine/useJobs";
import { useBlind } from "../labels/useLabelling";
import { navigate, showScreen } from "./navigation";

const SHOWN = 3;

function show({ kind, subject, id }: Job): void {
  if (kind === "ask")
    navigate(subject ? { screen: "debate", debate: subject } : { screen: "debate", job: id });
  else showScreen(kind === "download" ? "models" : "runs");
}

/** What is going on, and the latest job if it failed or paused itself. */
export function JobIndicator() {
  const jobs = useJobs();
  const blind = useBlind();
  const [pause, resume, dismiss] = [
    useAction("jobs.pause"),
    useAction("jobs.resume"),
    useAction("jobs.dismiss"),
  ];
  useOffers(() =>
    (blind ? [] : jobs).flatMap(({ id: job, title, state, allOrNothing }) => [
      state === "running" &&
        !allOrNothing && { title: `Pause the job: ${title}`, run: () => pause.mutate({ job }) },
      (state === "paused" || state === "failed") && {
        title: `Resume the job: ${title}`,
        run: () => resume.mutate({ job }),
      },
      {
        title: `${state === "running" ? "Stop and dismiss" : "Dismiss"} the job: ${title}`,
        run: () => dismiss.mutate({ job }),
      },
    ]),
  );
  const shown = jobs.filter(
    (job) => job.state === "running" || (job.state !== "done" && job.message && job === jobs.at(-1)),
  );
  return shown.slice(-SHOWN).map((job) => (
    <button key={job.id} type="button" className="card job-indicator" onClick={() => show(job)}>
      <span className="truncate">{blind ? "A job" : job.title}</span>
      {job.state !== "running" ? (
        <span className="row muted">
          <CircleAlert aria-hidden color="var(--danger)" /> {job.state === "failed" ? "Failed" : "Paused"}
        </span>
      ) : (
        <>
          <Progress label="Progress" value={shareDone(job)} />
          <span className="row muted numeric">
            <span className="truncate spacer">{!blind && (job.progress?.stage ?? "Starting")}</span>
            {job.secondsLeft !== null
              ? formatDuration(job.secondsLeft)
              : job.progress && formatPercent(shareDone(job), 0)}
          </span>
        </>
      )}
    </button>
  ));
}
