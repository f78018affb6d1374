import { CircleAlert } from "lucide-react";
import { memo } from "react";
import { Button } from "react-aria-components";
import type { Consultation, Lane } from "../../main/api/contract";
import { useOffers } from "../commands/useOffers";
import { formatNumber } from "../components/format";
import { Menu, MenuItem } from "../components/Menu";
import { OutcomeMark } from "../components/OutcomeMark";
import { Answer, AnswerText, isTex } from "./Answer";
import { callTitle } from "./CallDialog";
import type { Opened } from "./DebateDialogs";
import { type Debate, roundsShown, troubles } from "./debate";

interface LaneProps {
  debate: Debate;
  lane: Lane;
  isFollowed: boolean;
  onRound: (round: number) => void;
  onFollow: (lane: string) => void;
  onOpen: (dialog: Opened) => void;
}

const VERDICT_FLAGS = {
  tooEarly: "Stopped too early",
  overDeliberated: "Over-deliberated",
  cutShort: "Cut short",
  malformed: "Malformed output",
  troubled: "A call was cut or failed",
} as const;

/** One method: its decision at each round, and under that what came of it. */
export const LaneRows = memo(function LaneRows({
  debate,
  lane,
  isFollowed,
  onRound,
  onFollow,
  onOpen,
}: LaneProps) {
  const onCall = (call: Consultation) => onOpen({ of: debate.id, call });
  const { name, ruling, verdict } = lane;
  const rounds = roundsShown(debate);
  const flags = Object.entries(VERDICT_FLAGS).filter(
    ([flag]) => verdict?.[flag as keyof typeof VERDICT_FLAGS],
  );
  const estimated = debate.turns.some(({ call }) => call.tokensEstimated);
  const answer = ruling && <Answer answer={ruling.answer} right={ruling.right} />;
  useOffers(() =>
    (ruling?.calls ?? []).map((call) => ({
      title: `Open a call of ${name}: ${callTitle(call)}`,
      run: () => onCall(call),
    })),
  );

  return (
    <tbody className="lane" aria-label={name}>
      <tr>
        <th scope="row" className="timeline-name">
          <button
            type="button"
            className="lane-name truncate"
            aria-pressed={isFollowed}
            title={`${name}. ${lane.description}. Choose it to dim the rounds after its stop.`}
            onClick={() => onFollow(name)}
          >
            {name}
          </button>
        </th>
        {rounds.map((round) => {
          const step = lane.alone ? undefined : lane.steps[round];
          const open = () => {
            onRound(round);
            if (step?.said) onCall(step.said.call);
          };
          return <td key={round}>{step && <Step step={step} onOpen={open} />}</td>;
        })}
        <td className="timeline-verdict">
          {ruling?.calls.length ? (
            <Menu trigger={<Button className="lane-calls">{answer}</Button>}>
              {ruling.calls.map((call) => (
                <MenuItem key={`${call.moderator} ${call.role} ${call.step}`} onAction={() => onCall(call)}>
                  {callTitle(call)}
                </MenuItem>
              ))}
            </Menu>
          ) : (
            answer
          )}
        </td>
      </tr>
      <tr className="lane-account">
        <td className="timeline-name">{verdict && <OutcomeMark outcome={verdict.outcome} />}</td>
        <td colSpan={rounds.length}>
          <Account debate={debate} lane={lane} />
          {lane.trainedOn && (
            <span className="lane-flag" title="So this verdict enters no figure">
              Trained on this question
            </span>
          )}
          {flags.map(([flag, label]) => (
            <span key={flag} className="lane-flag">
              {label}
            </span>
          ))}
        </td>
        <td
          className="timeline-verdict numeric"
          title={estimated ? "Estimated: some replies came without token counts" : undefined}
        >
          {ruling &&
            ruling.tokens > 0 &&
            debate.origin !== "illustration" &&
            `${estimated ? "≈" : ""}${formatNumber(ruling.tokens)} tokens`}
        </td>
      </tr>
    </tbody>
  );
});

const WORDS = { continue: "CONTINUE", stop: "STOP", forced: "END", after: "", pending: "" };
const MEANINGS = {
  continue: "It goes on",
  stop: "It stops here",
  forced: "The rounds ran out, so it had to answer",
  after: "It had stopped by now",
  pending: "It has not decided yet",
};

function Step({
  step: { decision, said, wouldAnswer },
  onOpen,
}: {
  step: Lane["steps"][number];
  onOpen: () => void;
}) {
  const pStop = said?.pStop == null ? null : formatNumber(said.pStop, 2);
  const word = decision === "forced" && said ? "FORCED" : WORDS[decision];
  const hypothetical = decision === "continue" || decision === "after" ? wouldAnswer : null;
  const trouble = said?.malformed
    ? "Malformed"
    : said && said.finish !== "stop" && troubles[said.finish].label;
  const meaning = [
    MEANINGS[decision],
    pStop && `P(STOP) is ${pStop}`,
    hypothetical && `Stopping here would give ${hypothetical.answer ?? "no answer"}`,
    said && "Open it for its reward and what lay behind it",
  ];
  return (
    <button
      type="button"
      className="timeline-cell step"
      data-decision={decision}
      tabIndex={said ? 0 : -1}
      title={`${meaning.filter(Boolean).join(". ")}.`}
      onClick={onOpen}
    >
      <span className="step-parts">
        {word && <span className="step-word">{word}</span>}
        {trouble && <CircleAlert color="var(--warning)" role="img" aria-label={trouble} />}
        {hypothetical && <Answer {...hypothetical} faint />}
        {pStop && <span className="step-probability">{pStop}</span>}
      </span>
    </button>
  );
}

function Account({ debate, lane }: Pick<LaneProps, "debate" | "lane">) {
  if (!lane.account) {
    const waiting = lane.state === "waiting" ? "Yet to decide." : "Listening.";
    if (debate.status === "open") return waiting;
    return debate.branch
      ? "Not replayed on this branch."
      : "Not replayed on this debate. Replay it from Runs.";
  }
  // The sentences quote answers as they were written, and some of those are LaTeX.
  const answers = [...debate.turns, lane.ruling, ...lane.steps.map((step) => step.wouldAnswer)]
    .flatMap((given) => (given?.answer && isTex(given.answer) ? given.answer : []))
    .sort((a, b) => b.length - a.length);
  return (
    <>
      <span className="lane-sentence">{withFormulas(lane.account, answers)}</span>{" "}
      {lane.hindsight && withFormulas(lane.hindsight, answers)}{" "}
    </>
  );
}

function withFormulas(sentence: string, answers: string[]): React.ReactNode {
  const answer = answers.find((candidate) => sentence.includes(candidate));
  if (!answer) return sentence;
  const at = sentence.indexOf(answer);
  return (
    <>
      {withFormulas(sentence.slice(0, at), answers)}
      <AnswerText answer={answer} />
      {withFormulas(sentence.slice(at + answer.length), answers)}
    </>
  );
}
