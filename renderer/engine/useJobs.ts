import { create } from "zustand";
import type { Job } from "../../main/api/contract";
import { toastError } from "../components/Toasts";
import { bridge } from "./bridge";
import { call } from "./call";
import { queryClient, refresh } from "./queryClient";

/** Every job, oldest first, kept current by the engine's events. Takes a selector, as any zustand store. */
export const useJobs = create<Job[]>(() => []);

let reloads = 0;

/** A job that was dismissed, or lost with the engine, sends no event. */
async function reload(): Promise<void> {
  // The list must not undo what a later one, or an event, has told since it was asked for.
  const turn = ++reloads;
  const told: Job[] = [];
  const stop = bridge.onEvent((event) => event.type === "job" && told.push(event.job));
  const listed = await call("jobs.list", {}).catch(toastError).finally(stop);
  if (listed && turn === reloads)
    useJobs.setState([...new Map([...listed, ...told].map((job) => [job.id, job])).values()], true);
}

void reload();
queryClient.getMutationCache().subscribe((event) => {
  if (event.type === "updated" && event.action.type === "success") void reload();
});
bridge.onEvent((event) => {
  if (event.type === "shell") void reload();
  if (event.type === "engineDied") useJobs.setState([], true);
  if (event.type !== "job") return;
  const { job } = event;
  const jobs = useJobs.getState();
  const before = jobs.find(({ id }) => id === job.id);
  useJobs.setState(before ? jobs.map((other) => (other === before ? job : other)) : [...jobs, job], true);
  if (job.state !== "running") void refresh();
});

export const shareDone = ({ progress }: Job) => (progress?.total ? progress.done / progress.total : null);
