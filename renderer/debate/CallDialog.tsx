import { Copy } from "lucide-react";
import type { Call, Consultation, Input } from "../../main/api/contract";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { Facts } from "../components/Facts";
import { formatNumber } from "../components/format";
import { Notice } from "../components/Notice";
import { toast, toastError } from "../components/Toasts";
import { bridge } from "../engine/bridge";
import { useEngine } from "../engine/useEngine";
import { modelText } from "../models/modelText";
import { runtimeText } from "../models/runtimeText";
import { RawText } from "../text/RawText";
import { PolicyDialog } from "../training/PolicyDialog";
import { Reward } from "../training/Reward";
import { type Debate, debaterName, troubles } from "./debate";
import "./dialogs.css";

export type CallAddress = Input<"debate.call">["at"];

const ROLES: Record<Consultation["role"], string> = {
  decide: "Moderator’s decision, round",
  force: "Forced answer, round",
  judge: "Judge’s answer, round",
  direct: "Direct answer, call",
  reflect: "Reflection, call",
  sample: "Independent sample",
};

export const callTitle = (at: CallAddress) =>
  "debater" in at ? `${debaterName(at.debater)}, round ${at.round}` : `${ROLES[at.role]} ${at.step}`;

function factsOf(call: Call) {
  const { model, adapter, sampler, runtime, probability, finish } = call;
  return {
    Model: model && modelText(model),
    Adapter: adapter && modelText(adapter),
    Sampler:
      sampler &&
      `temperature ${sampler.temperature}, top-p ${sampler.topP}, top-k ${sampler.topK}, min-p ${sampler.minP}, at most ${sampler.maxTokens} tokens`,
    Seed: call.seed?.toString(),
    "Back end": runtime && runtimeText(runtime),
    Tokens: `${formatNumber(call.inputTokens)} in, ${formatNumber(call.outputTokens)} out${call.tokensEstimated ? " (estimated)" : ""}`,
    "P(STOP)": probability !== undefined && formatNumber(probability, 4),
    Ended: finish !== "stop" && `${troubles[finish].label}. ${call.error ?? troubles[finish].meaning}`,
  };
}

interface CallDialogProps {
  debate: Debate;
  at: CallAddress;
  onCorrect: () => void;
  onClose: () => void;
}

export function CallDialog(props: CallDialogProps) {
  const { debate, at, onClose } = props;
  const isPolicy = "moderator" in at && debate.policies.includes(at.moderator);
  return isPolicy ? <PolicyDialog {...{ debate, at, onClose }} /> : <ModelCall {...props} />;
}

/** Exactly what a model read and wrote, and on what it ran. */
function ModelCall({ debate, at, onCorrect, onClose }: CallDialogProps) {
  const { data: call } = useEngine("debate.call", { debate: debate.id, at });

  const said = debate.lanes
    .flatMap(({ steps }) => steps)
    .find(
      (step) =>
        "role" in at &&
        at.role === "decide" &&
        step.round === at.step &&
        step.said?.call.moderator === at.moderator,
    )?.said;
  if (!call) return null;
  const { prompt } = call;
  const copy = () =>
    bridge
      .request("copyText", typeof prompt === "string" ? prompt : JSON.stringify(prompt, null, 2))
      .then(() => toast("The prompt is on the clipboard."), toastError);
  // A debater's output is on the screen behind; a moderator's is seen only here, so it comes first.
  const output = (
    <section className="call-part" aria-label="Output">
      <div className="row">
        <h3 className="spacer">Output</h3>
        <Button size="small" onPress={onCorrect}>
          Correct the extracted answer
        </Button>
      </div>
      {said?.answered && !said.stop && (
        <Notice>
          It chose CONTINUE. Below is what it would have said on stopping, kept so that any threshold can be
          replayed.
        </Notice>
      )}
      {call.thinking && <RawText text={call.thinking} />}
      <RawText text={call.text} />
    </section>
  );

  return (
    <Dialog title={callTitle(at)} width={780} onClose={onClose}>
      {debate.origin === "illustration" || call.writtenBy ? (
        <Notice tone="warning">
          This was written {call.writtenBy ? `by ${call.writtenBy}` : "for an illustration"}. No model
          produced it.
        </Notice>
      ) : (
        <Facts facts={factsOf(call)} />
      )}
      {"role" in at && output}
      {"role" in at && <Reward debate={debate.id} at={at} />}
      <section className="call-part" aria-label="Prompt">
        <div className="row">
          <h3 className="spacer">Prompt</h3>
          {prompt && (
            <Button size="small" icon={Copy} onPress={copy}>
              Copy
            </Button>
          )}
        </div>
        {!prompt && (
          <p className="muted">{call.writtenBy ? "It had no prompt." : "The prompt was not recorded."}</p>
        )}
        {typeof prompt === "string" ? (
          <RawText text={prompt} />
        ) : (
          prompt?.map(({ role, content }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a message is known only by its place.
            <div key={index}>
              <h4 className="muted small">{role}</h4>
              <RawText text={content} />
            </div>
          ))
        )}
      </section>
      {"debater" in at && output}
    </Dialog>
  );
}
