import type { CorrectionTarget } from "../../main/api/contract";
import { BranchDialog } from "../branches/BranchDialog";
import { AskDialog } from "./AskDialog";
import { type CallAddress, CallDialog } from "./CallDialog";
import { CorrectionDialog } from "./CorrectionDialog";
import type { Debate } from "./debate";

/** `of` is the id of the debate that the dialog is about, since a branch stands beside its original. */
export type Opened = { of: string } & (
  | { call: CallAddress }
  | { correction: CorrectionTarget }
  | { ask: true }
  | { branch: { round: number; debater?: number } }
);

interface DebateDialogsProps {
  debate: Debate;
  opened: Opened;
  onOpen: (opened: Opened | null) => void;
}

export function DebateDialogs({ debate, opened, onOpen }: DebateDialogsProps) {
  const close = () => onOpen(null);
  if ("ask" in opened) return <AskDialog question={debate.question} onClose={close} />;
  if ("branch" in opened) return <BranchDialog debate={debate} {...opened.branch} onClose={close} />;
  if ("correction" in opened)
    return <CorrectionDialog debate={debate} target={opened.correction} onClose={close} />;
  const at = opened.call;
  const correction: CorrectionTarget =
    "debater" in at ? { kind: "turn", ...at } : { kind: "decision", ...at };
  return (
    <CallDialog
      debate={debate}
      at={at}
      onClose={close}
      onCorrect={() => onOpen({ of: debate.id, correction })}
    />
  );
}
