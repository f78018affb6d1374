import { MessageSquareText, X } from "lucide-react";
import { useState } from "react";
import type { Change, Code, Output } from "../../main/api/contract";
import { IconButton } from "../components/Button";
import { formatTime } from "../components/format";
import { toastError } from "../components/Toasts";
import { rangeOf } from "./replySpans";
import type { Shown } from "./shown";
import { save } from "./sitting";
import { codeName, targetWords } from "./words";

type Finding = Output<"labels.get">["findings"][number];

interface Context {
  shown: Shown;
  author: string;
  codebook: Code[];
  nameOf: (method: string) => string;
}

/** What stands on this debate, the user's own first. */
export function Findings({ findings, ...context }: Context & { findings: Finding[] }) {
  const isOwn = ({ author }: Finding) => Number(author === context.author);
  return (
    <section aria-label="On this debate" className="findings small">
      {!findings.some(isOwn) && <p className="muted">You have not looked at this case yet.</p>}
      <ul>
        {findings
          .toSorted((a, b) => isOwn(b) - isOwn(a))
          .map((finding) => (
            <FindingRow
              key={JSON.stringify([finding.author, finding.code, finding.target])}
              {...{ finding, ...context }}
            />
          ))}
      </ul>
    </section>
  );
}

function FindingRow({ finding, shown, author, codebook, nameOf }: Context & { finding: Finding }) {
  const { kind, code, target, note } = finding;
  const name = codeName(codebook, code);
  const isOwn = finding.author === author;
  const [editing, setEditing] = useState(false);
  const change = (words: string, to: Pick<Change, "kind" | "note">) =>
    save({
      debate: shown.debate.id,
      author,
      words: `${words}: ${name}`,
      changes: [{ code, target, ...to }],
    }).catch(toastError);

  function visit(round: number) {
    shown.showRound(round);
    requestAnimationFrame(() => {
      const root = shown.scroller.current;
      const range = root && target.kind === "span" ? rangeOf(target, root, shown.debate) : null;
      range?.startContainer.parentElement?.scrollIntoView({ block: "center" });
    });
  }
  const place = targetWords(target, nameOf);
  return (
    <li className="finding-row" data-own={isOwn || undefined}>
      <div className="row">
        <b className="truncate spacer" title={`${finding.author}, ${formatTime(finding.at)}`}>
          {name}
        </b>
        {isOwn ? (
          <span className="button-group">
            <IconButton
              size="small"
              icon={MessageSquareText}
              label={`Edit the note on ${name}`}
              onPress={() => setEditing(true)}
            />
            <IconButton
              size="small"
              icon={X}
              label={`Remove ${name}`}
              onPress={() => change("Removed", { kind: "withdrawn", note: "" })}
            />
          </span>
        ) : (
          <span className="truncate muted">{finding.author}</span>
        )}
      </div>
      {"round" in target ? (
        <button type="button" className="finding-place" onClick={() => visit(target.round)}>
          {place}
        </button>
      ) : (
        <p className="muted truncate">{place}</p>
      )}
      {target.kind === "span" && <q className="label-quote">{target.quote}</q>}
      {editing ? (
        <textarea
          className="input"
          aria-label={`Note on ${name}`}
          rows={2}
          // biome-ignore lint/a11y/noAutofocus: the user has just asked for this field.
          autoFocus
          defaultValue={note}
          onKeyDown={({ key, shiftKey, currentTarget }) => {
            if (key === "Escape") currentTarget.value = note;
            if (key === "Escape" || (key === "Enter" && !shiftKey)) currentTarget.blur();
          }}
          onBlur={({ target: { value } }) => {
            setEditing(false);
            if (value.trim() !== note) void change("Noted", { kind, note: value });
          }}
        />
      ) : (
        note && <p className="finding-note">{note}</p>
      )}
    </li>
  );
}
