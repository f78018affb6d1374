import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Form } from "react-aria-components";
import type { CaseFilter } from "../../main/api/contract";
import { navigate, useHistory } from "../app/navigation";
import { chipsOf } from "../cases/chipsOf";
import { Button, IconButton } from "../components/Button";
import { Checkbox } from "../components/Checkbox";
import { Dialog } from "../components/Dialog";
import { formatCount, formatNumber } from "../components/format";
import { Notice } from "../components/Notice";
import { NumberField } from "../components/NumberField";
import { TextField } from "../components/TextField";
import { queryClient } from "../engine/queryClient";
import { useAction } from "../engine/useAction";
import { engineQuery, useEngine } from "../engine/useEngine";
import { closeDialog } from "./labelDialog";
import { QueueProgress } from "./QueueProgress";
import { useAuthor, useBlind, useLabelling } from "./useLabelling";
import { type Queue, useCodebook, useQueues } from "./useLabelNames";

const USUAL_SIZE = 60;

function start({ id, blind, next }: Queue): void {
  useLabelling.setState((labelling) => ({ open: true, blind: blind || labelling.blind }));
  navigate({ screen: "cases", filter: { queue: id }, debate: next ?? undefined });
  closeDialog();
}

export function QueuesDialog() {
  const queues = useQueues();
  const remove = useAction("queues.remove");
  const [removing, setRemoving] = useState<string>();
  const blind = useBlind();
  const names = { ...useEngine("study.overview", {}).data, codebook: useCodebook(), queues };
  const describe = (filter: CaseFilter) =>
    blind
      ? "filters hidden"
      : chipsOf(filter, names)
          .map(({ name, value }) => `${name}: ${value}`)
          .join("; ") || "no filter";
  if (!queues) return null;
  const unfinished = queues.findLast(({ next }) => next);

  return (
    <Dialog title="Queues" width={600} onClose={closeDialog}>
      {queues.length > 0 && (
        <ul className="queue-list" aria-label="Queues">
          {queues.map((queue) => (
            <li key={queue.id} className="row">
              <div className="spacer">
                <QueueProgress id={queue.id} />
                <p className="muted small">
                  From {formatCount(queue.drawnFrom, "debate")} ({describe(queue.filter)}), seed {queue.seed}
                  {queue.blind && ", blind"}
                </p>
              </div>
              <Button autoFocus={queue === unfinished} onPress={() => start(queue)}>
                {queue.next ? "Go on" : "Review"}
              </Button>
              {removing === queue.id ? (
                <Button variant="danger" autoFocus onPress={() => remove.mutate({ id: queue.id })}>
                  Remove; labels stay
                </Button>
              ) : (
                <IconButton
                  icon={Trash2}
                  label={`Remove ${queue.name}`}
                  onPress={() => setRemoving(queue.id)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <NewQueue number={queues.length + 1} describe={describe} autoFocus={!unfinished} />
    </Dialog>
  );
}

interface NewQueueProps {
  number: number;
  describe: (filter: CaseFilter) => string;
  autoFocus: boolean;
}

/** Samples the filter that Cases shows, or last showed. */
function NewQueue({ number, describe, autoFocus }: NewQueueProps) {
  const cases = useHistory(({ past, current }) =>
    [...past, current].findLast(({ screen }) => screen === "cases"),
  );
  const filter = (cases?.screen === "cases" && cases.filter) || {};
  const total = useEngine("cases.around", { filter }, { quiet: true }).data?.total;
  const author = useAuthor();
  const [plan, setPlan] = useState({ name: "", size: USUAL_SIZE, seed: 0, blind: useBlind() });
  const set = (change: Partial<typeof plan>) => setPlan((old) => ({ ...old, ...change }));
  const add = useAction("queues.add", { quiet: true });
  const open = async ({ id }: { id: string }) => {
    const queues = await queryClient.fetchQuery({ ...engineQuery("queues.list", { author }), staleTime: 0 });
    const queue = queues.find((it) => it.id === id);
    if (queue) start(queue);
  };
  return (
    <Form
      className="stack"
      aria-label="New queue"
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate(
          { ...plan, name: plan.name.trim() || `Queue ${number}`, filter, author },
          { onSuccess: open },
        );
      }}
    >
      <div>
        <h3>New queue</h3>
        <p className="muted small">
          A seeded sample of the {formatNumber(total)} debates in Cases ({describe(filter)}), of those that
          have ended.
        </p>
      </div>
      <div className="form-columns">
        <TextField
          label="Name"
          placeholder={`Queue ${number}`}
          autoFocus={autoFocus}
          value={plan.name}
          onChange={(name) => set({ name })}
        />
        <NumberField
          label="Debates, at most"
          isRequired
          minValue={1}
          step={1}
          value={plan.size}
          onChange={(size) => set({ size })}
        />
        <NumberField
          label="Seed"
          isRequired
          minValue={0}
          step={1}
          value={plan.seed}
          onChange={(seed) => set({ seed })}
        />
      </div>
      {add.error && <Notice tone="danger">{add.error.message}</Notice>}
      <div className="row">
        <Checkbox isSelected={plan.blind} onChange={(blind) => set({ blind })}>
          Blind: hide methods’ names and others’ labels
        </Checkbox>
        <span className="spacer" />
        <Button variant="primary" type="submit" isDisabled={!total}>
          Draw and start
        </Button>
      </div>
    </Form>
  );
}
