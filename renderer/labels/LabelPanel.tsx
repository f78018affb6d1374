import { BookOpen, EyeOff, MoreHorizontal, Undo2, X } from "lucide-react";
import { useRef, useState } from "react";
import type { CaseFilter, Code } from "../../main/api/contract";
import { CommandButton } from "../commands/CommandButton";
import { CommandMenuItem } from "../commands/CommandMenuItem";
import { commands } from "../commands/commands";
import { useCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { Checkbox } from "../components/Checkbox";
import { Menu } from "../components/Menu";
import { Select } from "../components/Select";
import { useEngine } from "../engine/useEngine";
import { AuthorForm } from "./AuthorForm";
import { CodeButton } from "./CodeButton";
import { Disagreements } from "./Disagreements";
import { Findings } from "./Findings";
import { QueueProgress } from "./QueueProgress";
import type { Shown } from "./shown";
import { ask, setNote, useSitting } from "./sitting";
import { useActs } from "./useActs";
import { useAuthor, useBlind, useLabelling } from "./useLabelling";
import { useCodebook } from "./useLabelNames";
import { useHighlight } from "./useSpans";
import { choiceOf, isSameTarget, useTarget } from "./useTarget";
import { stateWords, targetWords } from "./words";
import "./LabelPanel.css";

const MORE = ["queues", "agreement", "importLabels", "exportLabels", "labelAuthor"] as const;

interface PanelProps {
  shown: Shown;
  /** The list through which labelling goes on. */
  filter: CaseFilter;
}

/** Stands beside a debate, and labels it. */
export function LabelPanel(props: PanelProps) {
  return useLabelling(({ open }) => open) && <OpenPanel {...props} />;
}

function OpenPanel(props: PanelProps) {
  const author = useAuthor();
  const codebook = useCodebook();
  const [renaming, setRenaming] = useState(false);
  useCommand("labelAuthor", () => setRenaming(true));
  return (
    <aside className="label-panel" aria-label="Labels">
      <header className="row">
        <h2>Labels</h2>
        <span className="truncate spacer muted small">{author}</span>
        <span className="button-group">
          <CommandButton id="blind" icon={EyeOff} aria-pressed={useBlind()} />
          <CommandButton id="codebook" icon={BookOpen} />
          <Menu
            trigger={
              <Button variant="ghost" className="icon-button" icon={MoreHorizontal} aria-label="More" />
            }
          >
            {MORE.map((id) => (
              <CommandMenuItem key={id} id={id} />
            ))}
          </Menu>
          <CommandButton id="labelPanel" icon={X} />
        </span>
      </header>
      {!author || renaming ? (
        <AuthorForm onDone={() => setRenaming(false)} />
      ) : (
        codebook && <Labeller {...props} {...{ author, codebook }} />
      )}
    </aside>
  );
}

function Labeller({ shown, filter, author, codebook }: PanelProps & { author: string; codebook: Code[] }) {
  const debate = shown.debate.id;
  const blind = useBlind();
  const standing = useEngine("labels.get", { debate, only: blind ? author : undefined }).data;
  const findings = standing?.findings ?? [];
  const { target, whole, options, choose, clearSpan } = useTarget(shown);
  useActs({ debate, filter, author, codebook, target, whole, onLabelled: clearSpan });
  // Not only once a dispute is shown: a key may come before this case's labels are read.
  useCommand("keepLabel", !blind && (() => ask({ settle: "kept" })));
  useCommand("dropLabel", !blind && (() => ask({ settle: "dropped" })));
  useHighlight(
    "labelled",
    shown,
    findings.map((finding) => finding.target),
  );
  useHighlight("to-label", shown, [target]);

  const nameOf = (method: string) =>
    shown.methods.find((lane) => lane.method === method)?.name ?? (blind ? "another method" : method);
  const isGiven = (code: string | null) =>
    findings.some(
      (finding) =>
        finding.author === author &&
        finding.code === code &&
        isSameTarget(finding.target, code ? target : whole),
    );
  // Otherwise they go below, where they cannot move the buttons from under the pointer.
  const settling = filter.label?.is === "disputed" || Boolean(filter.agreement);
  const disagreements = <Disagreements disagreements={standing?.disagreements ?? []} codebook={codebook} />;
  return (
    <>
      <div className="label-scroller">
        {filter.queue && <QueueProgress id={filter.queue} />}
        {settling && disagreements}
        <Select
          label="Label what"
          hideLabel
          // By place, since a value is written into the page and must not name a method.
          value={options.findIndex((option) => choiceOf(option) === choiceOf(target))}
          options={options.map((option, value) => ({ value, label: targetWords(option, nameOf) }))}
          onChange={(place) => choose(choiceOf(options[place] ?? target))}
        />
        {target.kind === "span" && <q className="label-quote">{target.quote}</q>}
        <div className="code-buttons">
          {codebook.map(
            ({ code, name, key, definition, retired }) =>
              !retired && (
                <CodeButton key={code} {...{ code, name, definition }} keys={key} isGiven={isGiven(code)} />
              ),
          )}
          <CodeButton
            code={null}
            name={stateWords.nothing}
            definition="You looked, and no label applies."
            keys={commands.labelNothing.keys}
            isGiven={isGiven(null)}
          />
        </div>
        <NoteField debate={debate} />
        {!settling && disagreements}
        {standing && <Findings {...{ findings, shown, author, codebook, nameOf }} />}
      </div>
      <PanelFooter />
    </>
  );
}

function NoteField({ debate }: { debate: string }) {
  const input = useRef<HTMLInputElement>(null);
  useCommand("labelNote", () => input.current?.focus());
  return (
    <input
      ref={input}
      className="input"
      aria-label="Note for the next label"
      placeholder={`Note for the next label (${commands.labelNote.keys})`}
      value={useSitting(({ notes }) => notes[debate] ?? "")}
      onChange={({ target }) => setNote(debate, target.value)}
      // Gives the keys back to the labels.
      onKeyDown={({ key, currentTarget }) => ["Enter", "Escape"].includes(key) && currentTarget.blur()}
    />
  );
}

function PanelFooter() {
  const goOn = useLabelling((labelling) => labelling.goOn);
  const setGoOn = (to: boolean) => useLabelling.setState({ goOn: to });
  const last = useSitting(({ undo }) => undo.at(-1));
  const undone = useSitting(({ redo }) => redo.length > 0);
  const saving = useSitting(({ busy }) => busy);
  useCommand("labelGoOn", () => setGoOn(!goOn));
  useCommand("undoLabel", (last || saving) && (() => ask({ history: "undo" })));
  useCommand("redoLabel", (undone || saving) && (() => ask({ history: "redo" })));
  return (
    <footer className="small">
      <Checkbox isSelected={goOn} onChange={setGoOn}>
        Next case after a label
      </Checkbox>
      <div className="row">
        <output className="truncate spacer muted" aria-label="Last change">
          {last?.words ?? "Each label is saved at once."}
        </output>
        <CommandButton id="undoLabel" icon={Undo2} />
      </div>
    </footer>
  );
}
