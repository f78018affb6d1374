import { PenLine } from "lucide-react";
import { useState } from "react";
import type { PageCase } from "../../main/api/contract";
import { useCommand } from "../commands/useCommand";
import { Dialog } from "../components/Dialog";
import { Notice } from "../components/Notice";
import { callTitle } from "../debate/CallDialog";
import type { Opened } from "../debate/DebateDialogs";
import { debatersOf, illustrationNote } from "../debate/debate";
import { QuestionHeader } from "../debate/QuestionHeader";
import { Reply } from "../debate/Reply";
import { RoundBar } from "../debate/RoundBar";
import { Timeline } from "../debate/Timeline";
import { useLanes } from "../debate/useLanes";
import { RawText } from "../text/RawText";
import "../debate/DebateView.css";

export function PageDebate({
  debate,
  pinned,
  allRounds,
}: {
  debate: PageCase;
  pinned: string[];
  allRounds: boolean;
}) {
  const lastRound = debate.turns.at(-1)?.round ?? 0;
  const [round, setRound] = useState(0);
  const showRound = (to: number) => {
    setRound(to);
    if (allRounds) document.getElementById(`round-${to}`)?.scrollIntoView();
  };
  useCommand("previousRound", round > 0 && (() => showRound(round - 1)));
  useCommand("nextRound", round < lastRound && (() => showRound(round + 1)));

  const { lanes, followed, follow } = useLanes(debate, pinned);
  const [opened, open] = useState<Opened>();
  const call = opened && "call" in opened && "role" in opened.call ? opened.call : undefined;
  const said = debate.said.find(
    ({ moderator, role, step }) => moderator === call?.moderator && role === call.role && step === call.step,
  );

  return (
    <div className="debate" data-all-rounds={allRounds || undefined}>
      <div className="debate-scroller">
        {debate.origin === "illustration" && (
          <Notice tone="warning" icon={PenLine}>
            {illustrationNote(debate)}
          </Notice>
        )}
        <QuestionHeader debate={debate} />
        <Timeline
          {...{ debate, drafts: [], lanes, pinned, followed, round, lastRound }}
          onRound={showRound}
          onFollow={follow}
          onOpen={open}
        />
        {(allRounds ? [...Array(lastRound + 1).keys()] : [round]).map((round, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step must not take the focus from the bar's buttons.
          <section key={place} id={`round-${round}`} className="round" aria-label={`Round ${round}`}>
            <RoundBar {...{ debate, round, followed }} />
            <div className="replies" data-debaters={debate.debaters}>
              {debatersOf(debate).map((debater) => (
                <Reply key={debater} {...{ debate, round, debater }} draft={undefined} onOpen={open} />
              ))}
            </div>
          </section>
        ))}
      </div>
      {said && (
        <Dialog title={callTitle(said)} onClose={() => open(undefined)}>
          <RawText text={said.text} />
        </Dialog>
      )}
    </div>
  );
}
