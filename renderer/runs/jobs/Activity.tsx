import { useCommand } from "../../commands/useCommand";
import { Button } from "../../components/Button";
import { Section } from "../../components/Section";
import { useAction } from "../../engine/useAction";
import { useJobs } from "../../engine/useJobs";
import { JobCard } from "./JobCard";

/** The jobs on this study: the unfinished ones first, then the newest. */
export function Activity() {
  const jobs = useJobs().filter(({ kind }) => kind !== "download" && kind !== "ask");
  const dismiss = useAction("jobs.dismiss");
  const done = jobs.filter(({ state }) => state === "done");
  const dismissDone = () => done.map(({ id }) => dismiss.mutate({ job: id }));
  useCommand("clearJobs", done.length > 0 && dismissDone);
  if (jobs.length === 0) return null;
  const clear = done.length > 1 && (
    <Button variant="ghost" size="small" onPress={dismissDone}>
      Clear finished
    </Button>
  );
  return (
    <Section title="Activity" actions={clear}>
      <ul className="card rows activity">
        {[...done, ...jobs.filter(({ state }) => state !== "done")].toReversed().map((job) => (
          <JobCard key={job.id} job={job} />
        ))}
      </ul>
    </Section>
  );
}
