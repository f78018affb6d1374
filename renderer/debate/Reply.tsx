import { ArrowRight, FileCode2, GitBranch, Pencil, PenLine } from "lucide-react";
import { memo, useDeferredValue } from "react";
import type { Draft } from "../../main/api/contract";
import { Badge } from "../components/Badge";
import { IconButton } from "../components/Button";
import { formatCount } from "../components/format";
import { Notice } from "../components/Notice";
import { RawText } from "../text/RawText";
import { RichText } from "../text/RichText";
import { TextDiff } from "../text/TextDiff";
import { Answer } from "./Answer";
import type { Opened } from "./DebateDialogs";
import { type Debate, debaterName, markOf, troubles, turnAt } from "./debate";
import { usePreferences } from "./usePreferences";

interface ReplyProps {
  debate: Debate;
  round: number;
  debater: number;
  draft: Draft | undefined;
  mayBranch?: boolean;
  onOpen: (dialog: Opened) => void;
  /** In a branch, changes are shown against the original's reply. */
  original?: Debate;
}

/** One debater's column in one round: stored, being written, or absent. */
export const Reply = memo(function Reply(props: ReplyProps) {
  const { debate, round, debater, draft, mayBranch, onOpen, original } = props;
  const view = usePreferences((preferences) => preferences.view);
  const turn = turnAt(debate, round, debater);
  const previous = debate.turns.findLast((other) => other.debater === debater && other.round < round);
  // Under load, a stream skips frames and the keys stay quick.
  const streamed = useDeferredValue(draft);
  const { text = "", thinking = "" } = turn?.call ?? (draft && streamed) ?? {};
  const { spec } = debate.run;
  const protocol = debate.branch?.protocol ?? (spec.kind === "recorded" ? spec.protocol : null);
  const seat = protocol?.debaters[debater];
  const model = (turn ? turn.call : seat)?.model?.name;
  const writtenBy = turn?.call.writtenBy;
  const before = original ? turnAt(original, round, debater) : previous;
  const Text = view === "raw" ? RawText : RichText;
  const [of, at] = [debate.id, { round, debater }];

  return (
    <article
      className="card reply"
      data-debate={debate.id}
      data-round={round}
      data-debater={debater}
      aria-label={debaterName(debater)}
      aria-busy={Boolean(draft)}
    >
      <div className="row reply-header">
        <h3>{debaterName(debater)}</h3>
        {writtenBy && (
          <Badge tone="warning" icon={PenLine}>
            Written by {writtenBy}
          </Badge>
        )}
        <span className="truncate spacer muted small" title={seat?.persona}>
          {model}
          {model && seat?.persona && ` · ${seat.persona}`}
        </span>
        {turn && previous && previous.answer !== turn.answer && (
          <>
            <Answer answer={previous.answer} right={previous.right} faint />
            <ArrowRight className="muted" role="img" aria-label="changed to" />
          </>
        )}
        {turn && <Answer answer={turn.answer} right={turn.right} />}
        {draft && <Badge tone="accent">Writing</Badge>}
      </div>
      <div className="reply-body">
        {turn && turn.call.finish !== "stop" && (
          <Notice tone={turn.call.finish === "length" ? "warning" : "danger"}>
            <b>{troubles[turn.call.finish].label}.</b> {turn.call.error ?? troubles[turn.call.finish].meaning}
          </Notice>
        )}
        {thinking && <Thinking text={thinking} live={Boolean(draft) && !text} />}
        {view === "changes" && turn && before ? (
          <TextDiff source={original && "in the original"} before={before.call.text} after={text} />
        ) : (
          text && <Text text={text} mark={markOf(turn)} />
        )}
        {!turn && !text && !thinking && (
          <p className="muted">
            {draft
              ? "Reading the prompt…"
              : debate.status === "open"
                ? "Yet to reply."
                : "Did not speak in this round."}
          </p>
        )}
      </div>
      {turn && (
        <div className="reply-footer">
          <span className="truncate spacer">
            {[
              debate.origin !== "illustration" &&
                !writtenBy &&
                `${turn.call.tokensEstimated ? "≈" : ""}${formatCount(turn.call.outputTokens, "token")}`,
              turn.correction
                ? `answer corrected by ${turn.correction.author}`
                : turn.extraction
                  ? `read by rule: ${turn.extraction.rule}`
                  : "no answer could be read",
            ]
              .filter(Boolean)
              .join(" · ")}
          </span>
          {mayBranch && (
            <IconButton
              size="small"
              icon={GitBranch}
              label="What if: edit it or draw it again"
              onPress={() => onOpen({ of, branch: at })}
            />
          )}
          <IconButton
            size="small"
            icon={Pencil}
            label="Correct the extracted answer"
            onPress={() => onOpen({ of, correction: { kind: "turn", ...at } })}
          />
          <IconButton
            size="small"
            icon={FileCode2}
            label="Exact prompt and settings"
            onPress={() => onOpen({ of, call: at })}
          />
        </div>
      )}
    </article>
  );
});

function Thinking({ text, live }: { text: string; live: boolean }) {
  return (
    <details className="thinking" open={live}>
      <summary>Thinking</summary>
      <RawText text={text} />
    </details>
  );
}
