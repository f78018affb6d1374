import { Check, Pencil } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import { runCommand, useCommand } from "../commands/useCommand";
import { Badge } from "../components/Badge";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { RawText } from "../text/RawText";
import { RichText } from "../text/RichText";
import { AnswerText } from "./Answer";
import type { Debate } from "./debate";
import { usePreferences } from "./usePreferences";

const LEFT_OUT = {
  recording: "Still being recorded",
  noGold: "No gold answer: not in the figures",
  branch: "Branch: not in the figures",
  illustration: "Illustration",
};

export function QuestionHeader({ debate }: { debate: Debate }) {
  const { question, run, benchmark, exclusion, status, corrections } = debate;
  const preamble = run.spec.kind === "imported" ? run.spec.preamble : null;
  const [showPreamble, setShowPreamble] = useState(false);
  useCommand("preamble", Boolean(preamble) && (() => setShowPreamble(true)));
  const corrected = corrections.findLast(({ target }) => target.kind === "gold");
  const leftOut = exclusion && LEFT_OUT[exclusion];

  return (
    <section className="question" aria-label="Question">
      <div className="row small muted">
        <span className="truncate">
          {[...new Set([exclusion !== "illustration" && benchmark, question.subject, run.name])]
            .filter(Boolean)
            .join("  ·  ")}
        </span>
        {leftOut && <Badge>{leftOut}</Badge>}
        {status === "stopped" && (
          <Badge title="It was stopped before its horizon. A method that wants a later round answers at the last one.">
            Ended early
          </Badge>
        )}
        <span className="spacer" />
        {preamble && (
          <Button variant="ghost" size="small" onPress={() => setShowPreamble(true)}>
            Few-shot preamble
          </Button>
        )}
        {corrected && !corrected.revert && <Badge tone="accent">Corrected</Badge>}
        <Button size="small" className="gold" onPress={() => runCommand("correctGold")}>
          <span className="muted">{question.gold === null ? "Add a gold answer" : "Gold"}</span>{" "}
          {question.gold !== null && (
            <span className="truncate">
              <AnswerText answer={question.gold} />
            </span>
          )}
          <Pencil aria-hidden className="muted" />
        </Button>
      </div>
      {question.text === null ? (
        <p className="muted">The imported file does not hold this question’s text.</p>
      ) : (
        <QuestionText text={question.text} />
      )}
      {question.choices && (
        <ol className="choices">
          {question.choices.map((choice, index) => {
            const letter = String.fromCharCode(65 + index);
            return (
              <li key={letter} data-gold={letter === question.gold || undefined}>
                <b>{letter}</b>
                <RichText text={choice} />
                {letter === question.gold && <Check aria-label="Gold answer" />}
              </li>
            );
          })}
        </ol>
      )}
      {preamble && showPreamble && (
        <Dialog title="Few-shot preamble" width={760} onClose={() => setShowPreamble(false)}>
          <p className="muted">
            Every debater’s prompt in this run began with this text. Moderators do not read it.
          </p>
          <RawText text={preamble} />
        </Dialog>
      )}
    </section>
  );
}

function QuestionText({ text }: { text: string }) {
  const Text = usePreferences(({ view }) => view === "raw") ? RawText : RichText;
  const box = useRef<HTMLDivElement>(null);
  const [clipped, setClipped] = useState(false);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setClipped(element.scrollHeight > element.clientHeight + 4));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div
        ref={box}
        className="question-text"
        data-open={open || undefined}
        data-clipped={clipped || undefined}
      >
        <Text text={text} />
      </div>
      {(clipped || open) && (
        <button
          type="button"
          className="question-more small"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {open ? "Show less" : "Show the whole question"}
        </button>
      )}
    </>
  );
}
