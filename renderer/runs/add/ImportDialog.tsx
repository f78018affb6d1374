import { useState } from "react";
import type { FileHandle, Job } from "../../../main/api/contract";
import { FileField } from "../../components/FileField";
import { formatCount } from "../../components/format";
import { TextField } from "../../components/TextField";
import { call } from "../../engine/call";
import { JobDialog } from "../forms/JobDialog";
import { QUESTION_FILES } from "./pickData";
import "./add.css";

interface ImportProps {
  files: FileHandle[];
  /** A debate-or-vote history, whose question text a question file can give. */
  lacksText?: boolean;
  /** A question file that came with it. */
  companion?: FileHandle;
  onClose: (questionFile?: FileHandle) => void;
}

const NAMES_SHOWN = 5;

// Reading is where a file is refused.
const isRead = ({ progress }: Job) => progress !== null && progress.stage !== "Reading";

export function ImportDialog({ files, lacksText, companion, onClose }: ImportProps) {
  const [name, setName] = useState("");
  const [questions, setQuestions] = useState(companion);
  const start = () =>
    call("import.debates", {
      files: files.map(({ handle }) => handle),
      questions: questions && { file: questions.handle },
      name: name.trim() || undefined,
    });
  return (
    <JobDialog
      title="Import debates"
      width={560}
      submit="Import"
      summary="Debates that the study has are passed over."
      start={start}
      isAccepted={isRead}
      onClose={() => onClose(questions)}
    >
      <div className="field">
        <span className="field-label">{formatCount(files.length, "file")} of debates</span>
        <ul className="file-names small">
          {files.slice(0, NAMES_SHOWN).map(({ handle, name }) => (
            <li key={handle} className="truncate">
              {name}
            </li>
          ))}
          {files.length > NAMES_SHOWN && <li className="muted">and {files.length - NAMES_SHOWN} more</li>}
        </ul>
      </div>
      {lacksText && (
        <FileField
          label="Question file"
          description="A debate-or-vote history has no question text. Give its questions in the same order; without them, votes can be replayed, but no moderator that reads."
          filters={QUESTION_FILES}
          value={questions}
          onChange={setQuestions}
        />
      )}
      <TextField
        label="Name of the run"
        placeholder="From the files"
        description="Debates imported under one name, now or later, are one run."
        autoFocus
        value={name}
        onChange={setName}
      />
    </JobDialog>
  );
}
