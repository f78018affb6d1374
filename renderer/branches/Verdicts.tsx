import { History } from "lucide-react";
import type { Lane } from "../../main/api/contract";
import { useCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { Fold } from "../components/Fold";
import { Notice } from "../components/Notice";
import { OutcomeMark } from "../components/OutcomeMark";
import { Answer } from "../debate/Answer";
import type { Debate } from "../debate/debate";
import { useAction } from "../engine/useAction";
import { useJobs } from "../engine/useJobs";
import { useHardware } from "../runs/forms/useHardware";

/** What every method made of the original and of the branch. */
export function Verdicts({ original, branch }: { original: Debate; branch: Debate }) {
  const rows = branch.lanes.map((after) => {
    const before = original.lanes.find(({ name }) => name === after.name);
    const [a, b] = [before?.ruling, after.ruling];
    return { name: after.name, before, after, compared: Boolean(a && b), changed: a && b && !isSame(a, b) };
  });
  const compared = rows.filter((row) => row.compared).length;
  const changed = rows.filter((row) => row.changed).map(({ name }) => name);
  const summary =
    changed.length > 0
      ? `${changed.length} of ${compared} end otherwise: ${changed.join(", ")}`
      : `All ${compared} end as before`;

  const job = useJobs((jobs) => jobs.findLast(({ subject }) => subject === branch.id));
  const replay = useAction("debate.continue");
  const settled = branch.status !== "open" && job?.state !== "running";
  const unheard = settled
    ? rows.filter(({ after }) => after.state === "waiting").map(({ name }) => name)
    : [];
  const replayNow = () => replay.mutate({ debate: branch.id, hardware: useHardware.getState() });
  useCommand("replayBranch", unheard.length > 0 && replayNow);

  return (
    <>
      {unheard.length > 0 && (
        <Notice
          tone="warning"
          action={
            <Button size="small" icon={History} onPress={replayNow}>
              Replay
            </Button>
          }
        >
          Not replayed on this branch: {unheard.join(", ")}. {job?.message}
        </Notice>
      )}
      <div className="folds branch-verdicts">
        <Fold title="Every method" summary={settled ? summary : "Once the branch has ended"}>
          <table className="table" aria-label="Every method on the original and the branch">
            <thead>
              <tr>
                <th>Method</th>
                <th>Original</th>
                <th>Branch</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ name, before, after, changed }) => (
                <tr key={name} data-changed={changed || undefined}>
                  <th scope="row" title={after.description}>
                    {name}
                  </th>
                  <Ruling lane={before} />
                  <Ruling lane={after} />
                </tr>
              ))}
            </tbody>
          </table>
        </Fold>
      </div>
    </>
  );
}

type Ruled = NonNullable<Lane["ruling"]>;
const isSame = (a: Ruled, b: Ruled) => a.round === b.round && (a.answer === b.answer || (a.right && b.right));

function Ruling({ lane }: { lane: Lane | undefined }) {
  if (!lane?.ruling) return <td className="muted">No verdict</td>;
  const { ruling, verdict, alone } = lane;
  return (
    <td>
      <span className="row">
        <span className="muted">{alone ? "Alone" : `Round ${ruling.round}`}</span>
        <Answer answer={ruling.answer} right={ruling.right} />
        {verdict && <OutcomeMark outcome={verdict.outcome} />}
      </span>
    </td>
  );
}
