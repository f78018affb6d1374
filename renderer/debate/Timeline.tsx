import { CircleAlert, Flag, GitBranch, Info, LoaderCircle, Pencil, PenLine, Star } from "lucide-react";
import { memo, useEffect, useRef } from "react";
import type { Draft, Lane } from "../../main/api/contract";
import { Tooltip } from "../components/Tooltip";
import { Answer } from "./Answer";
import type { Opened } from "./DebateDialogs";
import {
  type Debate,
  debaterName,
  debatersOf,
  flagsOf,
  roundsShown,
  type Turn,
  troubles,
  turnAt,
} from "./debate";
import { LanePicker } from "./LanePicker";
import { LaneRows } from "./LaneRows";
import "./Timeline.css";

interface TimelineProps {
  debate: Debate;
  drafts: Draft[];
  lanes: Lane[];
  pinned: string[];
  /** The lane whose stop dims the later rounds. */
  followed: Lane | undefined;
  round: number;
  lastRound: number;
  onRound: (round: number) => void;
  onFollow: (lane: string) => void;
  onOpen: (dialog: Opened) => void;
}

const ANSWER_HEADING = (
  <Tooltip
    text={
      "A tick marks a right answer, and the star the round in which one first appeared. In a method’s lane, an " +
      "outlined answer is what it would have given had it stopped there. Hatched rounds came after the stop."
    }
  >
    <button type="button" className="timeline-key">
      Answer <Info aria-hidden />
    </button>
  </Tooltip>
);

/** The answer strip, and under it one lane for each method, on one axis of rounds. */
export function Timeline(props: TimelineProps) {
  const { debate, drafts, lanes, followed, round: current, lastRound, onRound, onFollow, onOpen } = props;
  const rounds = roundsShown(debate);
  const stop = followed?.ruling && !followed.alone ? followed.ruling.round : Number.POSITIVE_INFINITY;

  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = scroller.current;
    const head = box?.querySelectorAll<HTMLElement>("thead th")[current + 1];
    if (box && head && box.scrollWidth > box.clientWidth)
      box.scrollLeft = head.offsetLeft - box.clientWidth / 2;
  }, [current]);

  return (
    <div className="card timeline" ref={scroller}>
      <table aria-label="Answers and decisions by round" style={{ "--rounds": rounds.length } as object}>
        <thead>
          <tr>
            <th scope="col" className="timeline-name">
              {debate.run.spec.kind === "illustration" ? (
                <span className="visually-hidden">Debater or method</span>
              ) : (
                <LanePicker all={debate.lanes} shown={lanes} pinned={props.pinned} />
              )}
            </th>
            {rounds.map((round) => {
              const flags = flagsOf(debate, round).map(({ label }) => label);
              return (
                <th key={round} scope="col" data-current={round === current || undefined}>
                  <button
                    type="button"
                    className="timeline-cell"
                    aria-current={round === current ? "step" : undefined}
                    disabled={round > lastRound}
                    onClick={() => onRound(round)}
                  >
                    Round {round}
                    {round === debate.firstRight && (
                      <Star color="var(--correct-fill)" fill="var(--correct-fill)" role="img">
                        <title>Gold first appeared here</title>
                      </Star>
                    )}
                    {flags.length > 0 && (
                      <Flag color="var(--warning)" role="img">
                        <title>{flags.join(", ")}</title>
                      </Flag>
                    )}
                  </button>
                </th>
              );
            })}
            <th scope="col" className="timeline-verdict">
              {ANSWER_HEADING}
            </th>
          </tr>
        </thead>
        <tbody className="timeline-strip">
          {debatersOf(debate).map((debater) => (
            <tr key={debater}>
              <th scope="row" className="timeline-name">
                {debaterName(debater)}
              </th>
              {rounds.map((round) => {
                const turn = turnAt(debate, round, debater);
                const writing = drafts.some((draft) => draft.round === round && draft.debater === debater);
                return (
                  <td
                    key={round}
                    data-current={round === current || undefined}
                    data-after={round > stop || undefined}
                  >
                    {turn && <TurnCell {...{ debate, turn, onRound }} faint={round > stop} />}
                    {writing && (
                      <span className="timeline-cell">
                        <LoaderCircle className="spin muted" role="img" aria-label="Writing" />
                      </span>
                    )}
                  </td>
                );
              })}
              <td />
            </tr>
          ))}
        </tbody>
        {lanes.map((lane) => (
          <LaneRows
            key={lane.name}
            {...{ debate, lane, onRound, onFollow, onOpen }}
            isFollowed={lane === followed}
          />
        ))}
      </table>
    </div>
  );
}

interface TurnCellProps extends Pick<TimelineProps, "debate" | "onRound"> {
  turn: Turn;
  faint: boolean;
}

const TurnCell = memo(function TurnCell({ debate: { branch }, turn, faint, onRound }: TurnCellProps) {
  const { round, debater, call } = turn;
  return (
    <button type="button" tabIndex={-1} className="timeline-cell" onClick={() => onRound(round)}>
      <Answer answer={turn.answer} right={turn.right} faint={faint} />
      {call.finish !== "stop" && (
        <CircleAlert color="var(--warning)" role="img">
          <title>{troubles[call.finish].label}</title>
        </CircleAlert>
      )}
      {call.writtenBy && (
        <PenLine color="var(--warning)" role="img" aria-label={`Written by ${call.writtenBy}`} />
      )}
      {branch?.redraw && branch.round === round && branch.debater === debater && (
        <GitBranch color="var(--accent)" role="img" aria-label="Drawn again" />
      )}
      {turn.correction && <Pencil color="var(--accent)" role="img" aria-label="Corrected" />}
    </button>
  );
});
