import { CirclePlay, Play } from "lucide-react";
import { Button } from "../../components/Button";
import { EmptyState } from "../../components/EmptyState";
import { Section } from "../../components/Section";
import { type Overview, realRuns } from "../overview";
import { begin } from "../task";
import { RunRow } from "./RunRow";

export function RunList({ overview }: { overview: Overview }) {
  const runs = realRuns(overview).toReversed();
  const setUp = (
    <Button variant="primary" icon={Play} onPress={() => begin({ kind: "run" })}>
      Set up a run
    </Button>
  );
  return (
    <Section title="Runs" count={runs.length}>
      {runs.length > 0 ? (
        <ul className="card rows">
          {runs.map((run) => (
            <RunRow key={run.id} run={run} moderators={overview.moderators} startsOpen={runs.length === 1} />
          ))}
        </ul>
      ) : (
        <div className="card">
          <EmptyState icon={CirclePlay} title="No debates yet" actions={setUp}>
            A run has models debate your questions once, to the last round. Every method is then replayed over
            that record.
          </EmptyState>
        </div>
      )}
    </Section>
  );
}
