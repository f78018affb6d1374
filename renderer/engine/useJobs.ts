import { create } from "zustand";
import type { Job } from "../../main/api/contract";
import { toastError } from "../components/Toasts";
import { bridge } from "./bridge";
import { call } from "./call";
import { refresh } from "./queryClient";

/** Every job, oldest first, kept current by the engine's events. Takes a selector, as any zustand store. */
export const useJobs = create<Job[]>(() => []);

const without = (id: number) => useJobs.getState().filter((job) => job.id !== id);

function put(job: Job): void {
  useJobs.setState(
    [...without(job.id), job].sort((a, b) => a.id - b.id),
    true,
  );
}

// Only for the jobs that are older than the page. Answers and events may overtake each other, so events alone change the rest.
call("jobs.list", {}).then((jobs) => [...jobs, ...useJobs.getState()].forEach(put), toastError);

bridge.onEvent((event) => {
  if (event.type === "engineDied") useJobs.setState([], true);
  if (event.type === "jobDismissed") useJobs.setState(without(event.id), true);
  if (event.type !== "job") return;
  put(event.job);
  if (event.job.state !== "running") void refresh();
});

export const shareDone = ({ progress }: Job) => (progress?.total ? progress.done / progress.total : null);
