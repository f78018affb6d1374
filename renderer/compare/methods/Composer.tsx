import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Form } from "react-aria-components";
import type { Method, Scope } from "../../../main/api/contract";
import { Button } from "../../components/Button";
import { formatCount } from "../../components/format";
import { Notice } from "../../components/Notice";
import { TextField } from "../../components/TextField";
import { toast } from "../../components/Toasts";
import { call } from "../../engine/call";
import { useEngine } from "../../engine/useEngine";
import { useHardware } from "../../runs/forms/useHardware";
import type { Overview } from "../../runs/overview";
import { draftOf, paramsOf, RuleFields } from "./RuleFields";
import { useModerators } from "./useModerators";

/** The engine's name for the model of a run's first debater. */
const FIRST_DEBATER = { value: "debater", label: "The first debater's model" };
const SINGLE_AGENT_RULES = ["direct", "reflection", "samples"];

/** Stores a method, and starts the model calls that it lacks. Resolves to a sentence on what was done. */
async function addMethod(method: Method, { runs, benchmarks }: Scope, canCall: boolean): Promise<string> {
  await call("methods.add", { method });
  const scope = { runs, benchmarks };
  const replayable = canCall ? await call("methods.replayable", { scope }) : null;
  const lacking = replayable?.methods.find(({ name }) => name === method.name)?.lacking;
  if (!lacking) return `Added ${method.name}.`;
  await call("methods.replay", { methods: [method.name], scope, hardware: useHardware.getState() });
  return `Added ${method.name}. It is being replayed on ${formatCount(lacking, "debate")}: see Runs.`;
}

interface ComposerProps {
  study: Overview;
  scope: Scope;
  onAdded(): void;
}

/** A method from a stop rule and an answer rule. */
export function Composer({ study, scope, onAdded }: ComposerProps) {
  const rules = useEngine("methods.rules", {}).data;
  const moderators = useModerators();
  const lastRound = Math.max(0, ...study.runs.map(({ maxRound }) => maxRound));
  const [stopDraft, setStop] = useState(draftOf("consensus", lastRound));
  const [answerDraft, setAnswer] = useState(draftOf("history-vote", lastRound));
  const [name, setName] = useState("");
  const add = useMutation({
    mutationFn: ({ method, canCall }: { method: Method; canCall: boolean }) =>
      addMethod(method, scope, canCall),
    onSuccess: (done) => {
      toast(done);
      onAdded();
    },
    meta: { quiet: true },
  });
  if (!rules || !moderators) return null;

  const recorded = study.runs.some(({ spec }) => spec.kind === "recorded");
  // Imported decisions can stop and answer, but cannot be asked anything new.
  const modelsFor = (rule: string) => [
    ...(recorded && SINGLE_AGENT_RULES.includes(rule) ? [FIRST_DEBATER] : []),
    ...moderators
      .filter(({ isModel }) => isModel || rule === "moderator")
      .map(({ id, name: label, detail }) => ({ value: id, label, detail })),
  ];
  const stop = paramsOf(stopDraft, rules.stop, modelsFor(stopDraft.rule));
  const answer = paramsOf(answerDraft, rules.answer, modelsFor(answerDraft.rule));
  const canCall = [stop, answer].some(
    ({ moderator }) => moderator && (moderators.find(({ id }) => id === moderator)?.isModel ?? true),
  );
  const word = (params: typeof stop) =>
    params.rule === "moderator"
      ? `${moderators.find(({ id }) => id === params.moderator)?.name.slice(0, 32)}${params.threshold === undefined ? "" : `≥${params.threshold}`}`
      : `${params.rule}${params.round ?? ""}`;
  const suggested = `${word(stop)}+${word(answer)}`;

  const submit = (event: FormEvent) => {
    event.preventDefault();
    const tuned = stop.threshold === undefined ? {} : { tunedOn: "shown" };
    // The rules come from the engine at run time, and it checks the whole.
    add.mutate({ method: { name: name.trim() || suggested, stop, answer, ...tuned } as Method, canCall });
  };
  const fields = { modelsFor, lastRound };
  return (
    <Form className="stack" aria-label="Compose a method" onSubmit={submit}>
      <div className="composer-rules">
        <RuleFields {...fields} label="Stops" rules={rules.stop} draft={stopDraft} onChange={setStop} />
        <Plus aria-hidden className="muted" />
        <RuleFields
          {...fields}
          label="Answers"
          rules={rules.answer}
          draft={answerDraft}
          onChange={setAnswer}
        />
      </div>
      <div className="composer-name">
        <TextField label="Name" placeholder={suggested} maxLength={80} value={name} onChange={setName} />
        <Button type="submit" variant="primary" isPending={add.isPending}>
          Add method
        </Button>
      </div>
      {canCall && (
        <Notice>Model calls that the study lacks will be made now, on the debates in scope.</Notice>
      )}
      {add.error && <Notice tone="danger">{add.error.message}</Notice>}
    </Form>
  );
}
