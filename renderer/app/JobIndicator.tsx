import { CircleAlert, CircleCheck } from "lucide-react";
import { useState } from "react";
import type { Job } from "../../main/api/contract";
import { useOffers } from "../commands/useOffers";
import { formatDuration, formatPercent } from "../components/format";
import { Progress } from "../components/Progress";
import { useAction } from "../engine/useAction";
import { shareDone, useJobs } from "../engine/useJobs";
import { useBlind } from "../labels/useLabelling";
import { navigate, type ScreenName, showScreen } from "./navigation";

const SHOWN = 3;

const homeOf = ({ kind }: Job) => (kind === "download" ? "models" : "runs");

function show(job: Job): void {
  const { kind, subject, id } = job;
  if (kind === "ask")
    navigate(subject ? { screen: "debate", debate: subject } : { screen: "debate", job: id });
  else showScreen(homeOf(job));
}

/** The jobs that ended while another screen was shown, until their own is. */
function useUnseen(jobs: Job[], screen: ScreenName): Job[] {
  const [seen, setSeen] = useState<number[]>([]);
  const unseen = jobs.filter(
    ({ id, kind, state }) => state === "done" && kind !== "ask" && !seen.includes(id),
  );
  const here = unseen.filter((job) => homeOf(job) === screen).map(({ id }) => id);
  if (here.length > 0) setSeen([...seen, ...here]);
  // A restarted engine numbers its jobs anew.
  else if (jobs.length === 0 && seen.length > 0) setSeen([]);
  return unseen;
}

/** What is going on, what has ended unseen, and the latest job if it failed or paused itself. */
export function JobIndicator({ screen }: { screen: ScreenName }) {
  const jobs = useJobs();
  const unseen = useUnseen(jobs, screen);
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
    (job) =>
      job.state === "running" ||
      unseen.includes(job) ||
      (job.state !== "done" && job.message && job === jobs.at(-1)),
  );
  return shown.slice(-SHOWN).map((job) => (
    <button key={job.id} type="button" className="card job-indicator" onClick={() => show(job)}>
      <span className="truncate">{blind ? "A job" : job.title}</span>
      {job.state === "done" ? (
        <span className="row muted">
          <CircleCheck aria-hidden color="var(--correct)" /> Done
        </span>
      ) : job.state !== "running" ? (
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
