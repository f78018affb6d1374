import { PenLine } from "lucide-react";
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Lane } from "../../main/api/contract";
import { Branches } from "../branches/Branches";
import { canBranch } from "../branches/branch";
import { SideBySide } from "../branches/SideBySide";
import { Verdicts } from "../branches/Verdicts";
import { useCommand } from "../commands/useCommand";
import { useOffers } from "../commands/useOffers";
import { usePaging } from "../commands/usePaging";
import { Button } from "../components/Button";
import { Notice } from "../components/Notice";
import { useEngine } from "../engine/useEngine";
import type { Shown } from "../labels/shown";
import { useBlind } from "../labels/useLabelling";
import { DebateDialogs, type Opened } from "./DebateDialogs";
import { type Debate, debaterName, debatersOf, illustrationNote, turnAt } from "./debate";
import { QuestionHeader } from "./QuestionHeader";
import { RecordingBar } from "./RecordingBar";
import { Reply } from "./Reply";
import { RoundBar } from "./RoundBar";
import { RoundStack } from "./RoundStack";
import { Timeline } from "./Timeline";
import { useDrafts } from "./useDrafts";
import { useLanes } from "./useLanes";
import "./DebateView.css";

interface LoadedProps {
  debate: Debate;
  next: Debate | undefined;
  pinned: string[];
  aside: (view: Omit<Shown, "methods" | "pinned"> & { lanes: Lane[] }) => ReactNode;
}

export function LoadedDebate({ debate, next, pinned, aside }: LoadedProps) {
  const drafts = useDrafts(debate);
  // A branch is set against its original method by method, so blind mode shows it alone.
  const blind = useBlind();
  const parent = !blind && debate.branch?.parent;
  const original = useEngine("debate.get", parent ? { debate: parent } : null).data;
  const recording = debate.status === "open";
  const beside = (!recording && original?.turns) || [];
  const lastRound = Math.max(0, ...[...debate.turns, ...drafts, ...beside].map(({ round }) => round));
  // Null keeps up with a debate as it is recorded.
  const firstRound = recording ? null : (debate.branch?.round ?? 0);
  const [chosenRound, setRound] = useState(firstRound);
  const round = chosenRound ?? lastRound;
  const showRound = useCallback(
    (to: number) => setRound(to === lastRound && recording ? null : to),
    [lastRound, recording],
  );
  const { lanes, followed, follow } = useLanes(debate, pinned);

  const [opened, open] = useState<Opened | null>(null);
  // One instance goes from debate to debate, so as to keep what it has laid out ahead.
  const { id } = debate;
  const [lastId, setLastId] = useState(id);
  if (id !== lastId) {
    setLastId(id);
    setRound(firstRound);
    open(null);
  }

  const ask = () => open({ of: id, ask: true });
  useCommand("previousRound", round > 0 && (() => showRound(round - 1)));
  useCommand("nextRound", round < lastRound && (() => showRound(round + 1)));
  useCommand("correctGold", () => open({ of: id, correction: { kind: "gold" } }));
  useCommand("branch", !blind && canBranch(debate, round) && (() => open({ of: id, branch: { round } })));
  useCommand("debateForReal", debate.origin === "illustration" && ask);
  useOffers(() =>
    debatersOf(debate)
      .filter((debater) => turnAt(debate, round, debater))
      .flatMap((debater) => [
        {
          title: `Correct the extracted answer of ${debaterName(debater)}…`,
          run: () => open({ of: id, correction: { kind: "turn", round, debater } }),
        },
        {
          title: `Show the exact prompt and settings of ${debaterName(debater)}`,
          run: () => open({ of: id, call: { round, debater } }),
        },
      ]),
  );

  const scroller = useRef<HTMLDivElement>(null);
  usePaging(scroller);
  useLayoutEffect(() => void (id && scroller.current?.scrollTo(0, 0)), [id]);

  const timeline = (of: Debate) => {
    const own =
      of === debate ? lanes : lanes.flatMap(({ name }) => of.lanes.filter((lane) => lane.name === name));
    return (
      <Timeline
        {...{ pinned, round, lastRound }}
        debate={of}
        drafts={of === debate ? drafts : []}
        lanes={own}
        followed={own.find(({ name }) => name === followed?.name)}
        onRound={showRound}
        onFollow={follow}
        onOpen={open}
      />
    );
  };
  const replies = (of: Debate, round: number) =>
    debatersOf(of).map((debater) => (
      <Reply
        key={debater}
        {...{ round, debater }}
        debate={of}
        original={of === debate ? original : undefined}
        draft={drafts.find((draft) => of === debate && draft.round === round && draft.debater === debater)}
        mayBranch={!blind && canBranch(of, round)}
        onOpen={open}
      />
    ));
  // The same in every round, so a step passes over it.
  const head = useMemo(
    () => (
      <>
        <QuestionHeader key={debate.id} debate={debate} />
        <Branches debate={debate} />
      </>
    ),
    [debate],
  );

  return (
    <div className="debate">
      <div ref={scroller} className="debate-scroller">
        {debate.origin === "illustration" && (
          <Notice
            tone="warning"
            icon={PenLine}
            action={
              <Button size="small" onPress={ask}>
                Debate it for real
              </Button>
            }
          >
            {illustrationNote(debate)}
          </Notice>
        )}
        {head}
        {original ? (
          <>
            <div className="branch-timelines">
              <SideBySide part="timeline" original={original} branch={debate} rows={1}>
                {timeline}
              </SideBySide>
            </div>
            <Verdicts original={original} branch={debate} />
          </>
        ) : (
          timeline(debate)
        )}
        <section className="round" aria-label="Replies">
          <RoundBar debate={debate} round={round} followed={followed} />
          <RoundStack {...{ debate, round, lastRound, next }}>
            {(of, at) =>
              original && of === debate ? (
                <SideBySide part="replies" original={original} branch={debate} rows={original.debaters}>
                  {(side) => replies(side, at)}
                </SideBySide>
              ) : (
                <div className="replies" data-debaters={of.debaters}>
                  {replies(of, at)}
                </div>
              )
            }
          </RoundStack>
        </section>
      </div>
      <RecordingBar key={id} debate={debate} writing={drafts.length > 0} onStart={() => setRound(null)} />
      {aside({ debate, round, showRound, scroller, lanes })}
      {opened && (
        <DebateDialogs
          debate={opened.of === original?.id ? original : debate}
          opened={opened}
          onOpen={open}
        />
      )}
    </div>
  );
}
