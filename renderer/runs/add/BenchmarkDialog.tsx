import { useState } from "react";
import { CheckList } from "../../components/CheckList";
import { formatCount } from "../../components/format";
import { Notice } from "../../components/Notice";
import { Segmented } from "../../components/Segmented";
import { Select } from "../../components/Select";
import { TextField } from "../../components/TextField";
import { call } from "../../engine/call";
import { useEngine } from "../../engine/useEngine";
import { JobDialog } from "../forms/JobDialog";
import type { Overview } from "../overview";
import { type Sample, SampleFields } from "./SampleFields";
import "./add.css";

interface Choice {
  benchmark?: string;
  split?: string;
  subjects?: string[];
  name?: string;
}

export function BenchmarkDialog({ overview, onClose }: { overview: Overview; onClose: () => void }) {
  const benchmarks = useEngine("questions.benchmarks", {}).data ?? [];
  const [choice, setChoice] = useState<Choice>({});
  const [sample, setSample] = useState<Sample>({ seed: 0 });
  const benchmark = benchmarks.find(({ name }) => name === choice.benchmark) ?? benchmarks[0];
  if (!benchmark) return null;
  const [usualSplit = ""] = benchmark.splits;
  const { split = usualSplit, subjects = [] } = choice;
  const usualName = benchmark.sets[split];
  const name = choice.name?.trim() || usualName;
  const joined = overview.questionSets.find((set) => set.name === name);
  const source = { benchmark: [benchmark.name, split, subjects.join(",")].join(":"), name };

  return (
    <JobDialog
      title="Add a benchmark"
      width={640}
      submit={`Add ${benchmark.title}`}
      summary="Downloaded once, checked and kept."
      start={() => call("questions.add", { sources: [source], ...sample })}
      isAccepted={() => false}
      onClose={onClose}
    >
      <Segmented
        label="Benchmark"
        options={benchmarks.map(({ name, title }) => ({ value: name, label: title }))}
        value={benchmark.name}
        onChange={(benchmark) => setChoice({ benchmark })}
      />
      <p className="small benchmark-credit">
        {benchmark.credit}. <span className="muted">Licence: {benchmark.licence}.</span>
      </p>
      <div className="field-grid">
        <Select
          label="Split"
          options={benchmark.splits.map((value) => ({ value, label: value }))}
          value={split}
          onChange={(split) => setChoice({ ...choice, split })}
        />
        <SampleFields value={sample} onChange={setSample} />
        <TextField
          label="Name of the set"
          placeholder={usualName}
          value={choice.name ?? ""}
          onChange={(name) => setChoice({ ...choice, name })}
        />
      </div>
      <p className="muted small">
        The paper draws 500 questions. A seed gives the same sample on every machine.
      </p>
      {benchmark.subjects.length > 0 && (
        <CheckList
          label={`Subjects: ${subjects.length || "all"} of ${benchmark.subjects.length}${subjects.length ? "" : ", unless you tick some"}`}
          columns={2}
          options={benchmark.subjects.map((value) => ({ value, label: value.replaceAll("_", " ") }))}
          value={subjects}
          onChange={(subjects) => setChoice({ ...choice, subjects })}
        />
      )}
      {joined && (
        <Notice>
          These will join the {formatCount(joined.questions, "question")} in {name}. Give another name to keep
          them apart.
        </Notice>
      )}
    </JobDialog>
  );
}
