import { useQueries } from "@tanstack/react-query";
import { useState } from "react";
import type { FileHandle } from "../../../main/api/contract";
import { Button } from "../../components/Button";
import { formatCount } from "../../components/format";
import { Notice } from "../../components/Notice";
import { Select } from "../../components/Select";
import { TextField } from "../../components/TextField";
import { call } from "../../engine/call";
import { engineQuery, useEngine } from "../../engine/useEngine";
import { JobDialog } from "../forms/JobDialog";
import { inAppWords } from "../inAppWords";
import { MappingFields } from "./MappingFields";
import { PreviewTable } from "./PreviewTable";
import type { Mapping } from "./preview";
import { type Sample, SampleFields } from "./SampleFields";
import "./add.css";

export function QuestionFilesDialog({ offered, onClose }: { offered: FileHandle[]; onClose: () => void }) {
  const [files, setFiles] = useState(offered);
  const [mappings, setMappings] = useState<Record<string, Mapping>>({});
  const [names, setNames] = useState<Record<string, string>>({});
  const [sample, setSample] = useState<Sample>({ seed: 0 });
  const [index, setIndex] = useState(0);
  const sources = files.map(({ handle }) => ({ file: handle, mapping: mappings[handle] ?? {} }));
  const previews = useQueries({
    queries: sources.map((source) => ({
      ...engineQuery("questions.preview", source),
      staleTime: "static" as const,
      meta: { quiet: true },
    })),
  });
  const source = sources[index] ?? null;
  const { data: preview, error } = useEngine("questions.preview", source, {
    keepPrevious: true,
    quiet: true,
  });
  if (!source) return null;

  const isRefused = ({ data, error }: (typeof previews)[number]) => Boolean(error ?? data?.problems.length);
  const refused = previews.filter(isRefused).length;
  const reading = previews.some(({ isPending }) => isPending);
  const total = previews.reduce((sum, { data }) => sum + (data?.total ?? 0), 0);
  const problems = error ? [error.message] : (preview?.problems ?? []);
  function leaveOut() {
    setFiles(files.toSpliced(index, 1));
    setIndex(0);
  }
  const start = () =>
    call("questions.add", {
      ...sample,
      sources: sources.map(({ file, mapping }) => ({
        file,
        mapping: { ...mapping, benchmark: names[file]?.trim() || undefined },
      })),
    });
  const mend =
    files.length > 1
      ? `${formatCount(refused, "file")} to mend first.`
      : "Nothing is added while there are problems.";

  return (
    <JobDialog
      title={
        files.length > 1 ? `Add questions from ${files.length} files` : `Add questions from ${files[0]?.name}`
      }
      width={860}
      submit="Add questions"
      isDisabled={reading || refused > 0}
      summary={reading ? "Reading…" : refused > 0 ? mend : `${formatCount(total, "question")} read`}
      isAccepted={() => false}
      {...{ start, onClose }}
    >
      {files.length > 1 && (
        <div className="file-choice">
          <Select
            label="File"
            options={previews.map((it, value) => ({
              value,
              label: files[value]?.name ?? "",
              detail: isRefused(it) ? "has problems" : it.data && formatCount(it.data.total, "question"),
            }))}
            value={index}
            onChange={setIndex}
          />
          <Button onPress={leaveOut}>Leave this file out</Button>
        </div>
      )}
      {preview && (
        <div className="field-grid">
          <MappingFields
            preview={preview}
            given={source.mapping}
            onChange={(mapping) => setMappings({ ...mappings, [source.file]: mapping })}
          >
            <TextField
              label="Name of the set"
              placeholder={preview.mapping.benchmark ?? "From the file"}
              value={names[source.file] ?? ""}
              onChange={(name) => setNames({ ...names, [source.file]: name })}
            />
            <div className="field-grid" data-columns="2">
              <SampleFields value={sample} onChange={setSample} />
            </div>
          </MappingFields>
        </div>
      )}
      {problems.length > 0 && <Notice tone="danger">{inAppWords(problems.join("\n"))}</Notice>}
      {preview && preview.rows.length > 0 && <PreviewTable preview={preview} />}
    </JobDialog>
  );
}
