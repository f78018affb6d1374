import { CircleAlert, Hourglass, Pause } from "lucide-react";
import { useEffect } from "react";
import { navigate } from "../app/navigation";
import { Button } from "../components/Button";
import { EmptyState } from "../components/EmptyState";
import { Progress } from "../components/Progress";
import { toastError } from "../components/Toasts";
import { call } from "../engine/call";
import { useAction } from "../engine/useAction";
import { shareDone, useJobs } from "../engine/useJobs";

/** Stands in for an asked question's debate while its models are fetched. */
export function AskedQuestion({ job: id }: { job: number }) {
  const job = useJobs((jobs) => jobs.find((other) => other.id === id));
  const pause = useAction("jobs.pause");
  const resume = useAction("jobs.resume");
  const debate = job?.subject;
  useEffect(() => {
    if (debate) navigate({ screen: "debate", debate }, { replace: true });
  }, [debate]);

  // A job may be unknown because it is gone, or because its first event is still on its way.
  const unknown = !job;
  useEffect(() => {
    if (!unknown) return;
    let waiting = true;
    call("jobs.list", {}).then((jobs) => {
      if (waiting && !jobs.some((other) => other.id === id))
        navigate({ screen: "debate" }, { replace: true });
    }, toastError);
    return () => {
      waiting = false;
    };
  }, [unknown, id]);

  if (!job) return null;
  if (job.state === "failed" || job.state === "paused") {
    const failed = job.state === "failed";
    return (
      <EmptyState
        icon={failed ? CircleAlert : Pause}
        title={failed ? "The debate could not start" : "Paused"}
        actions={
          <Button onPress={() => resume.mutate({ job: id })}>{failed ? "Try again" : "Resume"}</Button>
        }
      >
        {job.message ?? job.title}
      </EmptyState>
    );
  }
  const actions = (
    <>
      <div style={{ width: 220 }}>
        <Progress label="Getting the model" value={shareDone(job)} />
      </div>
      <Button onPress={() => pause.mutate({ job: id })}>Pause</Button>
    </>
  );
  return (
    <EmptyState icon={Hourglass} title={job.progress?.stage ?? "Getting the model"} actions={actions}>
      {job.title}
    </EmptyState>
  );
}
